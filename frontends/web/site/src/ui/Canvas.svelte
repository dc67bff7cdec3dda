<!-- A canvas that fills its parent, and is sharp on any screen. -->
<script lang="ts">
  import type { HTMLCanvasAttributes } from "svelte/elements";
  import { devicePixelRatio } from "svelte/reactivity/window";

  import type { Size } from "$generated/engine";

  interface Props extends HTMLCanvasAttributes {
    /** What a screen reader says that it shows. */
    label: string;
    /**
     * Paints on a cleared canvas, in CSS pixels. It is called again whenever any state that it
     * reads has changed.
     */
    paint: (context: CanvasRenderingContext2D, size: Size, pixelRatio: number) => void;
  }

  const { label, paint, ...rest }: Props = $props();

  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);

  $effect(() => {
    const context = canvas.getContext("2d");
    if (!context || width === 0 || height === 0) return;

    const ratio = devicePixelRatio.current ?? 1;
    const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) {
      Object.assign(canvas, pixels);
    }

    context.reset();
    context.scale(ratio, ratio);
    paint(context, { width, height }, ratio);
  });
</script>

<canvas
  bind:this={canvas}
  bind:clientWidth={width}
  bind:clientHeight={height}
  role="img"
  aria-label={label}
  {...rest}
></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
</style>
