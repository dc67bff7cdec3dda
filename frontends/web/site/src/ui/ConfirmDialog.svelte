<!-- Asks before something is thrown away. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    title: string;
    /** The words on the button that goes ahead. */
    action: string;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }

  const { title, action, onconfirm, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  <div class="row">
    <Button onclick={onclose}>Keep it</Button>
    <Button look="danger" onclick={onconfirm}>{action}</Button>
  </div>
</Dialog>
