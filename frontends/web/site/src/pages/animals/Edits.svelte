<!-- The dialogs for renaming and deleting the chosen node. -->
<script lang="ts">
  import type { BrowserCommand, BrowserView, TreeNode } from "$generated/animals";
  import Button from "$src/ui/Button.svelte";
  import ConfirmDialog from "$src/ui/ConfirmDialog.svelte";
  import Dialog from "$src/ui/Dialog.svelte";

  interface Props {
    view: BrowserView;
    chosen: TreeNode;
    send: (command: BrowserCommand) => void;
  }

  const { view, chosen, send }: Props = $props();
  let input = $state<HTMLInputElement>();

  $effect(() => input?.select());

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    send({ renameTo: input?.value ?? "" });
  }
</script>

{#if view.mode === "renaming"}
  <Dialog
    title={chosen.isQuestion ? "Reword the question" : "Rename the animal"}
    onclose={() => send("cancel")}
  >
    <form class="stack" {onsubmit}>
      <!-- svelte-ignore a11y_autofocus (the dialog has nothing else to do) -->
      <input
        bind:this={input}
        value={chosen.text}
        aria-label="New text"
        maxlength={view.maxCharacters}
        required
        autofocus
      />
      <Button type="submit" look="primary">Save</Button>
    </form>
  </Dialog>
{:else if view.mode === "deleting"}
  <ConfirmDialog
    title="Delete"
    onclose={() => send("cancel")}
    action="Delete it"
    onconfirm={() => send("confirmDelete")}
  >
    {view.deletionQuestion}
  </ConfirmDialog>
{/if}
