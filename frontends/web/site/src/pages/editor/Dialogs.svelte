<!-- The editor's dialogs, and what each one's answer does. -->
<script lang="ts" module>
  export type DialogName = "new" | "open" | "save" | "share";
</script>

<script lang="ts">
  import type { Editor, EditorChoices } from "$generated/pacman";
  import type { Running } from "$src/engine/running.svelte";
  import { report } from "$src/shell/notices.svelte";
  import { bytesOf } from "$src/storage/transfer";
  import DropZone from "$src/ui/DropZone.svelte";

  import NewDialog from "./NewDialog.svelte";
  import OpenDialog from "./OpenDialog.svelte";
  import SaveDialog from "./SaveDialog.svelte";
  import ShareDialog from "./ShareDialog.svelte";

  interface Props {
    editor: Running<Editor>;
    choices: EditorChoices;
    open: DialogName | undefined;
    /** Called when another map has been opened. */
    onopened: () => void;
  }

  let { editor, choices, open = $bindable(), onopened }: Props = $props();

  /** The largest map is a sixteenth of this. */
  const MAX_FILE_MIB = 1;

  function onclose(): void {
    open = undefined;
  }

  function openMap(change: (game: Editor) => void): void {
    onclose();
    editor.act(change);
    onopened();
  }

  function onfile(file: File): void {
    const take = (bytes: Uint8Array): void => openMap((game) => game.openFile(file.name, bytes));
    bytesOf(file, MAX_FILE_MIB).then(take, report);
  }

  function onsave(name: string): string | undefined {
    if (editor.act((game) => game.run(`w ${name}`)) === "failed") return editor.view.message?.text;
    onclose();
  }
</script>

{#if open === "new"}
  <NewDialog
    {choices}
    current={editor.view.shape}
    onstart={(size, isRandom) =>
      openMap((game) => {
        game.apply({ startBlank: size });
        if (isRandom) game.run("generate");
      })}
    {onclose}
  />
{:else if open === "open"}
  <OpenDialog
    onsaved={(name) => openMap((game) => game.run(`r ${name}`))}
    onbuiltin={(title) => openMap((game) => game.apply({ openCopy: title }))}
    {onfile}
    {onclose}
  />
{:else if open === "save"}
  <SaveDialog suggestion={editor.game.suggestedName()} {onsave} {onclose} />
{:else if open === "share"}
  <ShareDialog editor={editor.game} maxSafeLength={choices.maxSafeLinkLength} {onclose} />
{/if}

<DropZone prompt="Drop a level to open it" {onfile} />
