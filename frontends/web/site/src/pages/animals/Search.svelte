<!-- The field for searching the tree. Enter finds the next match. -->
<script lang="ts">
  import Down from "@lucide/svelte/icons/chevron-down";
  import Up from "@lucide/svelte/icons/chevron-up";

  import Button from "$src/ui/Button.svelte";

  let { words = $bindable(), onsearch }: { words: string; onsearch: (isForward: boolean) => void } =
    $props();
  let input: HTMLInputElement;

  export function focus(): void {
    input.focus();
    input.select();
  }

  // Leaving the field gives the keys back to the tree, and puts a phone's keyboard away.
  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onsearch(true);
    input.blur();
  }
</script>

<form role="search" {onsubmit}>
  <input
    bind:this={input}
    bind:value={words}
    type="search"
    aria-label="Search the tree"
    placeholder="Search the tree"
    autocapitalize="none"
    onkeydown={({ key }) => key === "Escape" && input.blur()}
  />
  <Button label="Previous match" icon={Up} onclick={() => onsearch(false)} />
  <Button label="Next match" icon={Down} type="submit" />
</form>

<style>
  form {
    display: flex;
    gap: 0.25rem;
  }

  input {
    flex: 1;
  }
</style>
