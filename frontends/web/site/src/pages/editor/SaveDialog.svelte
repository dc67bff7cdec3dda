<script lang="ts">
  import { untrack } from "svelte";

  import { Editor } from "$generated/pacman";
  import { sentence } from "$src/shell/notices.svelte";
  import Button from "$src/ui/Button.svelte";
  import Dialog from "$src/ui/Dialog.svelte";

  interface Props {
    suggestion: string;
    /** Returns why the level could not be saved, if it could not. */
    onsave: (name: string) => string | undefined;
    onclose: () => void;
  }

  const { suggestion, onsave, onclose }: Props = $props();

  let name = $state(untrack(() => suggestion));
  let failure = $state<string>();
  const rival = $derived(Editor.find(name.trim()));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    failure = onsave(name);
  }
</script>

<Dialog title="Save the level" {onclose}>
  <form class="stack" {onsubmit}>
    <label>
      <span class="label">Name</span>
      <!-- svelte-ignore a11y_autofocus (it is the dialog's only field) -->
      <input
        bind:value={name}
        required
        autofocus
        autocapitalize="off"
        autocomplete="off"
        onfocus={({ currentTarget }) => currentTarget.select()}
        oninput={() => (failure = undefined)}
      />
    </label>
    <p role="status" class={failure || rival ? "bad" : "muted"}>
      {#if failure}
        {sentence(failure)}
      {:else if rival}
        You already have a level called {rival}.
      {:else}
        It will appear in Pac-Man's menu.
      {/if}
    </p>
    <Button type="submit" look="primary">{rival ? "Save anyway" : "Save"}</Button>
  </form>
</Dialog>

<style>
  label {
    display: grid;
    gap: 0.25rem;
  }

  .bad {
    color: var(--bad);
  }
</style>
