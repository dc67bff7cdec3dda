<!-- The same maze for each solver, in the grid that makes the mazes largest. It fills its parent. -->
<script lang="ts">
  import type { MazeLane } from "$generated/maze";
  import MazeBoard from "$src/boards/MazeBoard.svelte";

  import { solverName } from "./solverName";

  const { lanes, heat }: { lanes: MazeLane[]; heat: Uint8Array | null } = $props();

  const CAPTION_PIXELS = 36;

  let width = $state(0);
  let height = $state(0);

  function scaleWith(columns: number): number {
    const size = lanes[0]?.scene.size ?? { width: 1, height: 1 };
    const rows = Math.ceil(lanes.length / columns);
    return Math.min(width / columns / size.width, (height / rows - CAPTION_PIXELS) / size.height);
  }

  const columns = $derived(
    lanes
      .map((_, place) => place + 1)
      .reduce((best, next) => (scaleWith(next) > scaleWith(best) ? next : best), 1),
  );
</script>

<div class="race" bind:clientWidth={width} bind:clientHeight={height} style:--columns={columns}>
  {#each lanes as { solver, scene, standing } (solver)}
    <figure>
      <figcaption>
        <strong>{solverName(solver)}</strong>
        <span class={standing.tone}>{standing.text}</span>
      </figcaption>
      <div><MazeBoard {scene} {heat} label="The maze of {solverName(solver)}" /></div>
    </figure>
  {/each}
</div>

<style>
  .race {
    --radius-large: 0.5rem;
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.375rem 0.625rem;
  }

  figure {
    display: grid;
    grid-template: 2.125rem 1fr / minmax(0, 1fr);
    margin: 0;

    > div {
      position: relative;
    }
  }

  figcaption {
    display: grid;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    white-space: nowrap;
  }

  span {
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }
</style>
