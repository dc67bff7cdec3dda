<!-- A picture with its route. The browser moves the picture itself, so even a photo zooms smoothly. -->
<script lang="ts">
  import type { SolveOverlay } from "$generated/solver";
  import type { Camera } from "$src/boards/camera.svelte";
  import { paintEnds, paintLine } from "$src/boards/maze/figures";
  import { LIGHT } from "$src/boards/maze/palette";
  import { revealed } from "$src/boards/maze/reveal.svelte";
  import type { Preview } from "$src/engine/solver";
  import Canvas from "$src/ui/Canvas.svelte";

  interface Props {
    preview: Preview;
    overlay: SolveOverlay | null;
    camera: Camera;
  }

  const { preview, overlay, camera }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  $effect.pre(() => camera.frame(preview.size, { width, height }));

  const route = revealed(() => overlay?.route ?? []);
  const corner = $derived(camera.toScreen({ x: -0.5, y: -0.5 }));

  function show(canvas: HTMLCanvasElement): void {
    const { bitmap } = preview;
    // A bitmap that has been handed over has no size left.
    if (bitmap.width === 0) return;
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  }

  function paint(context: CanvasRenderingContext2D, _size: unknown, pixelRatio: number): void {
    if (!overlay) return;
    const { scale, origin } = camera;
    context.setTransform(context.getTransform().translate(origin.x, origin.y).scale(scale));
    context.lineCap = context.lineJoin = "round";

    const brush = { context, palette: LIGHT, scale, pixelRatio, passage: overlay.passage };
    paintLine(brush, route(), LIGHT.route, 0.36);
    paintEnds(brush, overlay.start, overlay.goals);
  }
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <canvas
    {@attach show}
    class={{ blocky: camera.scale > 2 }}
    style:width="{preview.size.width}px"
    style:height="{preview.size.height}px"
    style:transform="translate({corner.x}px, {corner.y}px) scale({camera.scale})"
    aria-hidden="true"
  ></canvas>
  <Canvas label={overlay?.route.length ? "Your picture, with its route" : "Your picture"} {paint} />
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--radius-large);
    background: var(--well);
    box-shadow: 0 0 0 1px var(--line);
  }

  canvas {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
  }

  .blocky {
    image-rendering: pixelated;
  }
</style>
