<!-- Takes a file that is dropped anywhere on the page, or pasted. -->
<script lang="ts">
  import { isInField } from "../shell/keyboard";
  import { fileOfText } from "../storage/transfer";

  interface Props {
    prompt: string;
    /** Gets the first file, and also all of them. */
    onfile: (file: File, all: File[]) => void;
    /** Whether text that is pasted outside any field counts as a file. */
    takesText?: boolean;
  }

  const { prompt, onfile, takesText }: Props = $props();

  let isOver = $state(false);

  function ondragover(event: DragEvent): void {
    isOver = event.dataTransfer?.types.includes("Files") ?? false;
    if (isOver) event.preventDefault();
  }

  function take(event: Event, data: DataTransfer | null): void {
    isOver = false;
    const pastedText = event.type === "paste" && data?.getData("text/plain");
    // A spreadsheet offers its cells as a picture too, but in a field the text is what is meant.
    if (pastedText && isInField(event)) return;

    const text = takesText && pastedText;
    const files = text && data?.files.length === 0 ? [fileOfText(text)] : [...(data?.files ?? [])];
    const file = files[0];
    if (!file) return;
    event.preventDefault();
    onfile(file, files);
  }
</script>

<svelte:document
  {ondragover}
  ondragleave={(event) => (isOver &&= event.relatedTarget !== null)}
  ondrop={(event) => take(event, event.dataTransfer)}
  onpaste={(event) => take(event, event.clipboardData)}
/>

{#if isOver}<div>{prompt}</div>{/if}

<style>
  div {
    position: fixed;
    inset: var(--margin);
    z-index: 10;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in oklab, var(--accent-soft) 90%, transparent);
    color: var(--accent);
    text-align: center;
    font: 600 2rem var(--font-display);
    pointer-events: none;
  }
</style>
