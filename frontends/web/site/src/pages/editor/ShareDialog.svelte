<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Download from "@lucide/svelte/icons/download";
  import Send from "@lucide/svelte/icons/send";

  import type { Editor } from "$generated/pacman";
  import { link } from "$src/shell/address.svelte";
  import { copy } from "$src/shell/clipboard.svelte";
  import { sentence } from "$src/shell/notices.svelte";
  import { download } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import Dialog from "$src/ui/Dialog.svelte";

  import { pictureOf } from "./mapPainter";

  interface Props {
    editor: Editor;
    maxSafeLength: number;
    onclose: () => void;
  }

  const { editor, maxSafeLength, onclose }: Props = $props();

  const { url, problem } = $derived.by(() => {
    try {
      return { url: new URL(link("editor", { level: editor.word() }), location.href).href };
    } catch (error) {
      return { problem: sentence(error) };
    }
  });

  function downloadAs(format: string): void {
    const { name, text } = editor.file(format);
    download(name, text);
  }

  function downloadPicture(): void {
    const name = editor.file("pac").name.replace(/\.pac$/i, ".png");
    pictureOf(editor.view().shape).toBlob((picture) => picture && download(name, picture));
  }

  function send(url: string): void {
    // It fails if the player closes the list of apps, which is no fault.
    navigator.share({ url }).catch(() => {});
  }
</script>

<Dialog title="Share the level" {onclose}>
  {#if url}
    <p>The whole level is inside this link. Whoever opens it can play it.</p>
    <input
      aria-label="Link"
      readonly
      value={url}
      onfocus={(event) => event.currentTarget.select()}
    />
    {#if url.length > maxSafeLength}
      <p class="muted">The link is so long that some apps will cut it. A file is safer.</p>
    {/if}
    <div class="row">
      <Button icon={Copy} look="primary" onclick={() => copy(url, "Link")}>Copy link</Button>
      {#if "share" in navigator}<Button icon={Send} onclick={() => send(url)}>Send</Button>{/if}
    </div>
  {:else}
    <p>{problem}</p>
  {/if}

  <h3 class="label">Or download a file</h3>
  <div class="row">
    <Button icon={Download} onclick={() => downloadAs("pac")}>.pac file</Button>
    <Button icon={Download} onclick={() => downloadAs("lay")}>.lay file</Button>
    <Button icon={Download} onclick={downloadPicture}>Picture</Button>
  </div>
  <p class="muted"><small>A .lay file cannot hold a title, authors or fruit.</small></p>
</Dialog>

<style>
  h3 {
    margin-top: 0.5rem;
  }

  input {
    background: var(--well);
    text-overflow: ellipsis;
  }
</style>
