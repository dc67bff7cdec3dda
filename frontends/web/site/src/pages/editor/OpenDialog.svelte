<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";

  import { Editor, type EditorLevel } from "$generated/pacman";
  import { NIGHT } from "$src/boards/pacman/palette";
  import { pickFile } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import Dialog from "$src/ui/Dialog.svelte";

  import { joined } from "./mapPainter";
  import MapPicture from "./MapPicture.svelte";

  interface Props {
    onsaved: (name: string) => void;
    onbuiltin: (title: string) => void;
    onfile: (file: File) => void;
    onclose: () => void;
  }

  const { onsaved, onbuiltin, onfile, onclose }: Props = $props();
  const { saved, builtIn } = Editor.levels();

  /** The pictures are painted a few in each frame, so that a long list does not hold up the page. */
  let picturesShown = $state(0);
  $effect(() => {
    if (picturesShown >= Math.max(saved.length, builtIn.length)) return;
    const frame = requestAnimationFrame(() => (picturesShown += 2));
    return () => cancelAnimationFrame(frame);
  });
</script>

{#snippet shelf(heading: string, levels: EditorLevel[], onchoose: (name: string) => void)}
  <h3 class="label">{heading}</h3>
  <div class="shelf">
    {#each levels as { name, shape }, place (name)}
      <button type="button" onclick={() => onchoose(name)}>
        <span style:background={NIGHT}>
          {#if shape && place < picturesShown}<MapPicture shape={joined(shape)} />{/if}
        </span>
        {name}
      </button>
    {/each}
  </div>
{/snippet}

<Dialog title="Open a level" {onclose}>
  <Button icon={Upload} onclick={() => pickFile().then(onfile)}>Open a .pac or .lay file</Button>
  {#if saved.length > 0}{@render shelf("Your levels", saved, onsaved)}{/if}
  {@render shelf("Copy a built-in level", builtIn, onbuiltin)}
</Dialog>

<style>
  .shelf {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    align-items: start;
    gap: 0.75rem;
  }

  button {
    padding: 0;
    border: 0;
    border-radius: 0.5rem;
    background: none;
    font-size: 0.875rem;
    font-weight: 650;
    overflow-wrap: anywhere;
    cursor: pointer;

    &:hover {
      color: var(--accent);
    }
  }

  span {
    position: relative;
    display: block;
    aspect-ratio: 9 / 7;
    margin-bottom: 0.25rem;
    border-radius: inherit;
  }
</style>
