<!-- The built-in pictures and the player's photo, to choose from. -->
<script lang="ts">
  import ImagePlus from "@lucide/svelte/icons/image-plus";

  import { pictureUrl } from "$src/boards/slidePictures";
  import { pickFile } from "$src/storage/transfer";
  import { capitalised } from "$src/ui/words";

  import { photoUrl } from "./photo.svelte";

  interface Props {
    pictures: string[];
    /** Null stands for the photo. */
    chosen: string | null;
    onchoose: (picture: string | null) => void;
    onphoto: (file: File) => void;
  }

  const { pictures, chosen, onchoose, onphoto }: Props = $props();
</script>

{#snippet thumbnail(picture: string | null, url: string)}
  <button type="button" aria-pressed={picture === chosen} onclick={() => onchoose(picture)}>
    <img src={url} alt={picture ? capitalised(picture) : "Your photo"} />
  </button>
{/snippet}

<div role="group" aria-label="Picture">
  {#each pictures as picture (picture)}{@render thumbnail(
      picture,
      pictureUrl(picture, "small"),
    )}{/each}
  {#if photoUrl()}{@render thumbnail(null, photoUrl() ?? "")}{/if}
  <button
    type="button"
    class="add"
    title="Use a photo"
    aria-label="Use a photo"
    onclick={() => pickFile("image/*").then(onphoto)}
  >
    <ImagePlus size="1.375rem" aria-hidden="true" />
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--target), 1fr));
    gap: 0.375rem;
  }

  button {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    min-height: 0;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: var(--radius);
    background: var(--well);
    cursor: pointer;
  }

  [aria-pressed="true"] {
    box-shadow:
      0 0 0 2px var(--card),
      0 0 0 4px var(--accent);
  }

  img {
    width: 100%;
    aspect-ratio: 1;
    object-fit: cover;
  }

  .add {
    border: 2px dashed var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
