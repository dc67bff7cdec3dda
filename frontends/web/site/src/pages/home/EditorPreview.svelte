<!-- The corner of a level, being painted a few cells at a time. -->
<script lang="ts">
  import type { PacmanScene, PacmanShape } from "$generated/engine";
  import { NIGHT } from "$src/boards/pacman/palette";
  import PacmanBoard from "$src/boards/PacmanBoard.svelte";

  interface Props {
    shape: PacmanShape;
    scene: PacmanScene;
    seconds: number;
  }

  const { shape, scene, seconds }: Props = $props();

  const [WIDTH, HEIGHT] = [13, 9];
  const CELLS = WIDTH * HEIGHT;

  const painted = $derived(Math.min(Math.floor(seconds * 14) % (CELLS + 30), CELLS - 1));
  const corner = $derived({
    width: WIDTH,
    height: HEIGHT,
    rows: shape.rows
      .slice(0, HEIGHT)
      .map((row, y) => row.slice(0, Math.min(WIDTH, Math.max(0, painted + 1 - y * WIDTH))))
      .map((row) => row.padEnd(WIDTH)),
  });
  const empty = $derived({
    ...scene,
    pellets: "f".repeat(CELLS),
    pacman: { ...scene.pacman, sprite: null },
    ghosts: [],
  });
</script>

<div class="night" style:background={NIGHT}>
  <div class="level" style="--width: {WIDTH}; --height: {HEIGHT}">
    <PacmanBoard shape={corner} scene={empty} showsAll />
    <i style:translate="{(painted % WIDTH) * 100}% {Math.floor(painted / WIDTH) * 100}%"></i>
  </div>
</div>

<style>
  .night {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }

  .level {
    --radius-large: 0;
    position: relative;
    width: min(90cqw, 90cqh * var(--width) / var(--height));
    aspect-ratio: var(--width) / var(--height);
  }

  i {
    position: absolute;
    width: calc(100% / var(--width));
    height: calc(100% / var(--height));
    border: 2px solid var(--gold);
    border-radius: 25%;
  }
</style>
