<!-- A small picture of a whole map. It fills its parent. -->
<script lang="ts">
  import type { PacmanShape, Size } from "$generated/pacman";
  import Canvas from "$src/ui/Canvas.svelte";

  import { paintMap } from "./mapPainter";

  const { shape }: { shape: PacmanShape } = $props();

  /** The room that is left around the map, in cells. A wall piece sticks out of its cell. */
  const margin = $derived(shape.arms && shape.rows[0] === "#" ? 0.9 : 0.45);

  function paint(context: CanvasRenderingContext2D, { width, height }: Size): void {
    const cell = Math.min(width / (shape.width + margin), height / (shape.height + margin));
    context.translate(width / 2, height / 2);
    context.scale(cell, cell);
    context.translate((1 - shape.width) / 2, (1 - shape.height) / 2);
    paintMap(context, shape);
  }
</script>

<Canvas label="" aria-hidden="true" {paint} />
