<!-- The everyday brushes. -->
<script lang="ts">
  import type { EditorBrush, EditorCommand, PacmanShape } from "$generated/pacman";

  import BrushButton from "./BrushButton.svelte";

  interface Props {
    things: EditorBrush[];
    chosen: string | null;
    send: (command: EditorCommand) => void;
  }

  const { things, chosen, send }: Props = $props();

  const WALLS: PacmanShape = { width: 2, height: 2, rows: ["##", "# "] };
</script>

<div role="group" aria-label="Brushes">
  <BrushButton
    name="Wall"
    shape={WALLS}
    isChosen={!chosen}
    onclick={() => send("pickJoiningWall")}
  />
  {#each things as { name, shape, key, symbol } (symbol)}
    <BrushButton
      {name}
      {shape}
      {key}
      isChosen={symbol === chosen}
      onclick={() => send({ pickBrush: symbol })}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
  }

  /* Beside the map there is no room for seven in a row. */
  @media (aspect-ratio > 1.15) and (width >= 34rem) and (width < 55rem), (width < 20.5rem) {
    div {
      grid-template-columns: repeat(4, 1fr);
    }
  }

  @media (aspect-ratio > 1.15) and (height >= 50rem) {
    div {
      --brush-size: 3rem;
      --brush-text: 0.8125rem;
      grid-template-columns: repeat(4, 1fr);
      gap: 0.25rem;
    }
  }
</style>
