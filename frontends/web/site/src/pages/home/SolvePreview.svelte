<!-- A maze on a sheet of paper, seen through a camera. -->
<script lang="ts">
  import type { MazeScene } from "$generated/engine";
  import MazeBoard from "$src/boards/MazeBoard.svelte";

  const { scene, seconds }: { scene: MazeScene; seconds: number } = $props();

  const isSolved = $derived(seconds % 4.5 > 1);
  const shown = $derived(isSolved ? scene : { ...scene, route: [] });
</script>

<div class="paper"><MazeBoard scene={shown} /></div>
<svg viewBox="0 0 100 100"><path d="M2 16V2h14M84 2h14v14M98 84v14H84M16 98H2V84" /></svg>

<style>
  .paper {
    --radius-large: 2px;
    position: absolute;
    width: 70cqmin;
    height: 70cqmin;
    rotate: -7deg;
  }

  svg {
    position: absolute;
    width: 86cqmin;
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
