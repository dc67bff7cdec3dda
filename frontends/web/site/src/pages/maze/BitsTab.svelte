<script lang="ts">
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Copy from "@lucide/svelte/icons/copy";
  import Download from "@lucide/svelte/icons/download";
  import Eraser from "@lucide/svelte/icons/eraser";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Reset from "@lucide/svelte/icons/rotate-ccw";
  import Undo from "@lucide/svelte/icons/undo-2";

  import { type MazeBitsCommand, MazeBitsEditor } from "$generated/maze";
  import { Running } from "$src/engine/running.svelte";
  import { address, showOptions } from "$src/shell/address.svelte";
  import { copy } from "$src/shell/clipboard.svelte";
  import { report } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import { remember, resume } from "$src/storage/session";
  import { bytesOf, download, pickFile } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import Choice from "$src/ui/Choice.svelte";
  import DropZone from "$src/ui/DropZone.svelte";
  import GameLayout from "$src/ui/GameLayout.svelte";
  import Status from "$src/ui/Status.svelte";
  import TextDialog from "$src/ui/TextDialog.svelte";

  import BitsGrid from "./BitsGrid.svelte";
  import MazeTabs from "./MazeTabs.svelte";
  import RowEditor from "./RowEditor.svelte";

  const bits = new Running(
    resume(MazeBitsEditor.restore, () => new MazeBitsEditor(address().options)),
  );
  const view = $derived(bits.view);
  remember(() => bits.game.snapshot());
  $effect(() => showOptions(view.options));

  let isTyping = $state(false);

  function send(command: MazeBitsCommand): void {
    bits.act((game) => game.apply(command));
  }

  function onfile(file: File): void {
    bytesOf(file).then((bytes) => bits.act((game) => game.open(file.name, bytes)), report);
  }

  /** It throws, so that the dialog can show the error and keep the text. */
  function useText(text: string): void {
    bits.game.open("the text", new TextEncoder().encode(text));
    bits.act(() => {});
  }
</script>

<Page keys={() => bits.game.keys()} onkey={(key) => bits.act((game) => game.press(key))}>
  {#snippet bar()}<MazeTabs />{/snippet}

  {#snippet help()}
    <p>
      This maze is kept as one 32-bit integer for each row. A wall is a 1 and an open tile is a 0.
      The leftmost tile is the highest bit, which is the sign, so a row that begins with a wall is
      negative.
    </p>
    <p>
      Touch a tile to flip its bit, or drag to paint. You can also type a row's integer in decimal,
      or as <code>0xFF</code> or <code>0b101</code>.
    </p>
  {/snippet}

  <GameLayout ratio={1 / 0.81} panelHeight="18rem">
    {#snippet board()}<BitsGrid {view} {send} />{/snippet}

    {#snippet panel()}
      <div class="stack row-editor">
        <RowEditor {view} {send} ontype={(y, typed) => bits.act((game) => game.setRow(y, typed))} />
      </div>
      <Status message={view.message} />
      <div class="row">
        <Button icon={Undo} disabled={!view.canUndo} onclick={() => send("undo")}>Undo</Button>
        <Button icon={Eraser} onclick={() => send("clear")}>Clear</Button>
        <Button icon={Reset} onclick={() => send("reset")}>Reset</Button>
      </div>

      <div class="card stack">
        <Choice
          label="Path"
          choices={view.lines}
          value={view.line}
          onchange={(showLine) => send({ showLine })}
        />
        <h2 class="label">All the integers</h2>
        <div class="pairs">
          <Button icon={Copy} onclick={() => copy(bits.game.file(), "Integers")}>Copy</Button>
          <Button icon={ClipboardPaste} onclick={() => (isTyping = true)}>Edit or paste</Button>
          <Button icon={Download} onclick={() => download("maze.ints", bits.game.file())}>
            Download
          </Button>
          <Button icon={FolderOpen} onclick={() => pickFile().then(onfile)}>Open a file</Button>
        </div>
      </div>
    {/snippet}
  </GameLayout>
</Page>

<DropZone prompt="Drop a maze to see its bits" {onfile} takesText />

{#if isTyping}
  <TextDialog
    title="The maze's integers"
    text={bits.game.file()}
    action="Use these"
    onsubmit={useText}
    onclose={() => (isTyping = false)}
  />
{/if}

<style>
  .row-editor {
    gap: var(--gap);
  }

  h2 {
    margin-bottom: -0.5rem;
  }

  .pairs {
    display: grid;
    grid-template-columns: auto auto;
    gap: var(--gap);
  }
</style>
