<!-- A button over each cell of the board. It keeps its place, and the focus, as the tiles move. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-big-up";

  import type { Point, SlideHint, SlideScene } from "$generated/slide";

  interface Props {
    scene: SlideScene;
    hint: SlideHint | null;
    ontouch: (cell: Point) => void;
    /** Hears of each cell that the pointer comes to, and whether it is pressed. */
    onreach?: (cell: Point, isPressed: boolean) => void;
  }

  const { scene, hint, ontouch, onreach }: Props = $props();
  const { width, height } = $derived(scene.size);
  const TURNS = { up: 0, right: 0.25, down: 0.5, left: 0.75 };

  // A tile moves as soon as it is pressed. A key or a screen reader sends only a click.
  let wasPressed = false;

  function press(event: PointerEvent, cell: Point): void {
    wasPressed = true;
    if (event.button === 0) ontouch(cell);
  }

  let lastReached = "";

  // A finger's events all go to the button that it first touched, so the cell comes from its place.
  function onpointermove(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!onreach) return;
    const box = event.currentTarget.getBoundingClientRect();
    const onTheWay = event.getCoalescedEvents?.() ?? [];

    for (const { clientX, clientY } of [...onTheWay, event]) {
      const x = Math.floor(((clientX - box.left) / box.width) * width);
      const y = Math.floor(((clientY - box.top) / box.height) * height);
      if (x < 0 || y < 0 || x >= width || y >= height || lastReached === `${x} ${y}`) continue;
      lastReached = `${x} ${y}`;
      onreach({ x, y }, event.buttons > 0);
    }
  }

  function click(event: MouseEvent, cell: Point): void {
    if (!wasPressed || event.detail === 0) ontouch(cell);
    wasPressed = false;
  }
</script>

<div
  role="group"
  aria-label="Board"
  style:grid-template-columns="repeat({width}, 1fr)"
  {onpointermove}
  onpointerleave={() => (lastReached = "")}
>
  {#each scene.tiles as tile, place (place)}
    {const cell = $derived({ x: place % width, y: Math.floor(place / width) })}
    {const isHinted = $derived(hint?.cell.x === cell.x && hint.cell.y === cell.y)}
    <button
      type="button"
      class={{ hinted: isHinted }}
      aria-label={tile === 0 ? (onreach ? "Blank" : "Blank, to undo") : `Tile ${tile}`}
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
