<!-- Shows text for the player to copy by hand. -->
<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import { uncopied } from "./clipboard.svelte";
</script>

{#if uncopied.text}
  <Dialog title="Copy this" onclose={() => (uncopied.text = "")}>
    <p>Your browser does not let this page use the clipboard, so please copy it yourself.</p>
    <!-- svelte-ignore a11y_autofocus (copying this is all that the dialog is for) -->
    <textarea
      aria-label="Text to copy"
      rows="5"
      readonly
      autofocus
      value={uncopied.text}
      onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
  </Dialog>
{/if}
