<!-- One brush, with a picture of what it paints. -->
<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";

  import type { PacmanShape } from "$generated/pacman";
  import { NIGHT } from "$src/boards/pacman/palette";

  import MapPicture from "./MapPicture.svelte";

  interface Props {
    name: string;
    shape: PacmanShape;
    /** The key that puts the same cell. */
    key?: string;
    /** Whether the key is written under the picture, in place of the name. */
    showsKey?: boolean;
    isChosen: boolean;
    onclick: () => void;
  }

  const { name, shape, key, showsKey, isChosen, onclick }: Props = $props();
  const keyName = $derived(key === " " ? "Space" : key);
</script>

<button
  type="button"
  aria-label={name}
  aria-pressed={isChosen}
  title={key ? `${name} (${keyName})` : name}
  {onclick}
  onpointerup={({ currentTarget }) => currentTarget.blur()}
>
  <span class="picture" style:background={NIGHT}>
    {#if shape.rows[0] === " "}<Eraser size="55%" />{:else}<MapPicture {shape} />{/if}
  </span>
  {showsKey ? keyName : name}
</button>

<style>
  button {
    display: grid;
    justify-items: center;
    gap: 0.125rem;
    min-width: var(--target);
    padding: 0.25rem 0 0.125rem;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--muted);
    font-size: var(--brush-text, 0.6875rem);
    font-weight: 650;
    white-space: nowrap;
    cursor: pointer;
    transition: background-color 0.15s;

    &:hover {
      color: var(--ink);
    }

    &[aria-pressed="true"] {
      background: var(--accent);
      color: var(--on-accent);
    }
  }

  .picture {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--brush-size, 2.25rem);
    aspect-ratio: 1;
    border-radius: 0.5rem;
    color: #ffb3c7;
  }
</style>
