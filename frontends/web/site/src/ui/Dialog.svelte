<!-- A modal dialog, which is open for as long as it exists. The game behind it stands still. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { onMount, type Snippet } from "svelte";

  import Button from "./Button.svelte";
  import { coverPage } from "./cover.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  onMount(() => coverPage(dialog));
  onMount(() => {
    const opener = document.activeElement;
    dialog.showModal();
    return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  });
</script>

<dialog bind:this={dialog} aria-labelledby={id} closedby="any" {onclose}>
  <header>
    <h2 {id}>{title}</h2>
    <Button label="Close" icon={X} look="bare" onclick={() => dialog.close()} />
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="stack" tabindex="0">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(30rem, 100% - 2 * var(--margin));
    max-width: none;
    max-height: calc(100% - 2 * var(--margin));
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--card);
    box-shadow: var(--shadow-high);
    color: inherit;
    animation: open 0.25s var(--ease);

    &[open] {
      display: flex;
      flex-direction: column;
    }

    &::backdrop {
      background: #120d1e8c;
    }
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.5rem 0.5rem 0 1.25rem;
  }

  h2 {
    min-width: 0;
    font-size: 1.375rem;
  }

  .stack {
    padding: 0.5rem 1.25rem 1.25rem;
    overflow-y: auto;
    border-radius: var(--radius-large);
    outline-offset: -4px;

    > :global(*) {
      flex-shrink: 0;
    }
  }

  @keyframes open {
    from {
      opacity: 0;
      scale: 0.96;
    }
  }
</style>
