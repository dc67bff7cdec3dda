<!-- One of Pac-Man's sprites, as a small picture beside some text. -->
<script lang="ts">
  import type { PacmanSprite, Size } from "$generated/engine";
  import Canvas from "$src/ui/Canvas.svelte";

  import { paintSprite } from "./pacman/sprites";

  const { sprite }: { sprite: PacmanSprite } = $props();

  /** With its glow, a sprite is this many cells wide. */
  const CELLS = 2.6;

  function paint(context: CanvasRenderingContext2D, { width }: Size): void {
    context.translate(width / 2, width / 2);
    context.scale(width / CELLS, width / CELLS);
    paintSprite(context, sprite);
  }
</script>

<span class="icon" aria-hidden="true"><span><Canvas label="" {paint} /></span></span>

<style>
  .icon {
    position: relative;
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;

    span {
      position: absolute;
      inset: -0.43em;
      pointer-events: none;
    }
  }
</style>
