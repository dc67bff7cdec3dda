<!-- The map that is being painted, with its cursor. It fills its parent. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { EditorView, Point, Size } from "$generated/pacman";
  import type { Camera } from "$src/boards/camera.svelte";
  import { zoomByWheel } from "$src/boards/gestures";
  import { NIGHT } from "$src/boards/pacman/palette";
  import Canvas from "$src/ui/Canvas.svelte";
  import { preventFling } from "$src/ui/touch";

  import { joined, paintGrid, paintMap, paintMarks } from "./mapPainter";
  import { type Dab, Strokes } from "./strokes";

  interface Props {
    view: EditorView;
    camera: Camera;
    /** Whether one finger moves the map, and does not paint. */
    isPanning: boolean;
    /** The cursor is shown only to a player who is using the keys. */
    showsCursor: boolean;
    onpaint: (dab: Dab) => void;
  }

  const { view, camera, isPanning, showsCursor, onpaint }: Props = $props();
  const strokes = untrack(() => new Strokes(camera, onpaint));

  let hovered = $state.raw<Point>();
  const pointed = $derived(showsCursor ? view.cursor : hovered);

  function paint(context: CanvasRenderingContext2D, screen: Size): void {
    const { shape } = view;
    camera.frame(shape, screen);
    const { origin, scale, sight } = camera;
    const { first, last } = sight;
    const region = { left: first.x, top: first.y, right: last.x + 1, bottom: last.y + 1 };

    context.translate(origin.x, origin.y);
    context.scale(scale, scale);
    paintGrid(context, shape, scale);
    paintMarks(context, shape, view.marks);
    paintMap(context, view.isJoining ? joined(shape) : shape, region);
  }

  function onpointermove(event: PointerEvent): void {
    strokes.move(event);
    hovered = event.pointerType === "touch" || isPanning ? undefined : strokes.cellUnder(event);
  }
</script>

{#snippet frame(cell: Point, isEcho: boolean)}
  {const place = $derived(camera.toScreen(cell))}
  <div
    class={["frame", { echo: isEcho }]}
    style:left="{place.x}px"
    style:top="{place.y}px"
    style:width="{Math.max(camera.scale, 7)}px"
  ></div>
{/snippet}

<div
  class={["map", { panning: isPanning }]}
  role="presentation"
  style:background={NIGHT}
  onpointerdown={(event) => strokes.down(event, isPanning)}
  {onpointermove}
  onpointerup={(event) => strokes.up(event)}
  onpointercancel={(event) => strokes.up(event)}
  onpointerleave={() => (hovered = undefined)}
  oncontextmenu={(event) => event.preventDefault()}
  {@attach (map) => zoomByWheel(map, camera)}
  {@attach (map) => preventFling(map, () => true)}
>
  <Canvas label="The map, of {view.shape.width} columns and {view.shape.height} rows" {paint} />
  {#if view.isMirroring}
    <div
      class="axis"
      style:left="{camera.toScreen({ x: (view.shape.width - 1) / 2, y: 0 }).x}px"
    ></div>
  {/if}
  {#if view.selectedFrom}
    {const from = $derived(view.selectedFrom)}
    {const cursor = $derived(view.cursor)}
    {const corner = $derived(
      camera.toScreen({ x: Math.min(from.x, cursor.x) - 0.5, y: Math.min(from.y, cursor.y) - 0.5 }),
    )}
    <div
      class="selection"
      style:left="{corner.x}px"
      style:top="{corner.y}px"
      style:width="{(Math.abs(from.x - cursor.x) + 1) * camera.scale}px"
      style:height="{(Math.abs(from.y - cursor.y) + 1) * camera.scale}px"
    ></div>
  {/if}
  {#if pointed}
    {#if view.isMirroring}
      {@render frame({ x: view.shape.width - 1 - pointed.x, y: pointed.y }, true)}
    {/if}
    {@render frame(pointed, false)}
  {/if}
</div>

<style>
  .selection {
    position: absolute;
    border: 2px dashed #fff;
    background: #8c6ef540;
    pointer-events: none;
  }

  .map {
    position: absolute;
    inset: 0;
    overflow: clip;
    border-radius: var(--radius);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }

  .panning {
    cursor: grab;
  }

  .frame,
  .axis {
    position: absolute;
    pointer-events: none;
  }

  .frame {
    aspect-ratio: 1;
    border-radius: 18%;
    outline: 2px solid white;
    translate: -50% -50%;
  }

  .echo {
    outline: 2px dashed #fff8;
  }

  .axis {
    inset-block: 0;
    margin-left: -1px;
    border-left: 2px dashed #ffcf4a80;
  }
</style>
