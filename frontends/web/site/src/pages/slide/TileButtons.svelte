<!-- A button over each cell of the board. It keeps its place, and the focus, as the tiles move. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-big-up";

  import type { Point, SlideHint, SlideScene } from "$generated/slide";

  interface Props {
    scene: SlideScene;
    hint: SlideHint | null;
    ontouch: (cell: Point) => void;
  }

  const { scene, hint, ontouch }: Props = $props();
  const { width } = $derived(scene.size);
  const TURNS = { up: 0, right: 0.25, down: 0.5, left: 0.75 };

  // A tile moves as soon as it is pressed. A key or a screen reader sends only a click.
  let wasPressed = false;

  function press(event: PointerEvent, cell: Point): void {
    wasPressed = true;
    if (event.button === 0) ontouch(cell);
  }

  function click(event: MouseEvent, cell: Point): void {
    if (!wasPressed || event.detail === 0) ontouch(cell);
    wasPressed = false;
  }
</script>

<div role="group" aria-label="Board" style:grid-template-columns="repeat({width}, 1fr)">
  {#each scene.tiles as tile, place (place)}
    {const cell = $derived({ x: place % width, y: Math.floor(place / width) })}
    {const isHinted = $derived(hint?.cell.x === cell.x && hint.cell.y === cell.y)}
    <button
      type="button"
      class={{ hinted: isHinted }}
      aria-label={tile === 0 ? "Blank, to undo" : `Tile ${tile}`}
      {...{ "aria-description": `row ${cell.y + 1}, column ${cell.x + 1}` }}
      onpointerdown={(event) => press(event, cell)}
      onclick={(event) => click(event, cell)}
    >
      {#if hint && isHinted}
        <span style:rotate="{TURNS[hint.direction]}turn"><ArrowUp size="100%" /></span>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: 1fr;
  }

  button {
    position: relative;
    min-width: 0;
    padding: 0;
    border: 0;
    border-radius: 8%;
    background: none;
    cursor: pointer;
    touch-action: none;

    &:focus-visible {
      outline: 4px solid white;
      outline-offset: -6px;
      box-shadow: inset 0 0 0 8px #120e1c;
    }
  }

  .hinted {
    box-shadow: inset 0 0 0 calc(var(--side) * 0.05) var(--gold);
  }

  span {
    position: absolute;
    inset: 27%;
    display: grid;
    color: #120e1c;
    animation: nudge 0.6s ease-in-out infinite alternate;

    :global(svg) {
      fill: var(--gold);
      stroke-width: 1.25;
    }
  }

  @keyframes nudge {
    to {
      transform: translateY(-18%);
    }
  }
</style>
