<!-- A printed maze on its sheet of paper, with the line that the walker has drawn. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Point } from "$generated/engine";
  import type { PrintBoard, PrintMove, PrintTrail } from "$generated/print";
  import { Camera } from "$src/boards/camera.svelte";
  import { svgUrl } from "$src/boards/svgPicture";
  import Viewport from "$src/boards/Viewport.svelte";

  interface Props {
    board: PrintBoard;
    trail: PrintTrail;
    onmove: (move: PrintMove) => void;
  }

  const { board, trail, onmove }: Props = $props();

  const camera = new Camera();
  let [width, height] = $state([0, 0]);
  let isFollowing = true;

  /** The camera counts in tiles, and zooms in on ones that are too small to walk on. */
  const tile = $derived(board.passage / 1.5);
  const world = $derived({ width: board.size[0] / tile, height: board.size[1] / tile });
  const corner = $derived(camera.toScreen({ x: -0.5, y: -0.5 }));

  $effect.pre(() => camera.frame(world, { width, height }, true));

  $effect(() => {
    const place = { x: trail.place[0] / tile - 0.5, y: trail.place[1] / tile - 0.5 };
    if (width > 0 && isFollowing) untrack(() => camera.keepInSight(place));
  });

  function inDrawing({ x, y }: Point): [number, number] {
    return [(x + 0.5) * tile, (y + 0.5) * tile];
  }
</script>

<!-- The maze must keep still under a finger, so the camera follows only the keys. -->
<svelte:window onkeydown={() => (isFollowing = true)} onpointerdown={() => (isFollowing = false)} />

<div class="frame" bind:clientWidth={width} bind:clientHeight={height}>
  <Viewport
    {camera}
    ontap={(place) => onmove({ touch: inDrawing(place) })}
    ondrag={(place) => onmove({ drag: inDrawing(place) })}
  >
    <div
      class="sheet"
      style:translate="{corner.x}px {corner.y}px"
      style:width="{world.width * camera.scale}px"
      style:height="{world.height * camera.scale}px"
    >
      <img src={svgUrl(board.svg)} alt="Maze {board.number}" draggable="false" />
      <svg viewBox="0 0 {board.size.join(' ')}" aria-hidden="true">
        <path d={trail.line} stroke-width={Math.min(0.42 * board.passage, 16)} />
        {#if !trail.isSolved}
          <circle cx={trail.place[0]} cy={trail.place[1]} r={Math.min(0.34 * board.passage, 16)} />
        {/if}
      </svg>
    </div>
  </Viewport>
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: #fff;
  }

  .sheet,
  .sheet > * {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  /* The paper is white in both themes, and so the ink is the same too. */
  path {
    fill: none;
    stroke: oklch(0.68 0.19 var(--hue));
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  circle {
    fill: oklch(0.5 0.19 var(--hue));
  }
</style>
