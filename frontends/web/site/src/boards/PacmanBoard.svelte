<!-- Pac-Man's maze, drawn from plain data. It fills its parent, and is dark in both themes. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";

  import type { PacmanScene, PacmanShape, Size } from "$generated/engine";
  import Canvas from "$src/ui/Canvas.svelte";

  import { Painter } from "./pacman/painter";
  import { NIGHT } from "./pacman/palette";

  interface Props {
    /** The walls are painted afresh for each new object, so keep it while the level lasts. */
    shape: PacmanShape;
    scene: PacmanScene;
    /** Turns the level clockwise, to fill an upright screen. */
    isTurned?: boolean;
    /** Shows even a huge level whole. Otherwise the camera follows Pac-Man through it. */
    showsAll?: boolean;
  }

  const { shape, scene, isTurned = false, showsAll = false }: Props = $props();
  let painter: Painter | undefined;

  function paint(context: CanvasRenderingContext2D, room: Size, pixelRatio: number): void {
    const isCalm = prefersReducedMotion.current;
    painter ??= new Painter(context);
    painter.paint(shape, scene, { room, pixelRatio, isTurned, showsAll, isCalm });
  }
</script>

<div style:background={NIGHT}><Canvas label="Pac-Man's maze" {paint} /></div>

<style>
  div {
    position: absolute;
    inset: 0;
    border-radius: var(--radius-large);
  }
</style>
