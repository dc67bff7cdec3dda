<!-- The map that is being painted, with its cursor. It fills its parent. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { on } from "svelte/events";

  import type { EditorView, Point } from "$generated/pacman";
  import { NIGHT } from "$src/boards/pacman/palette";
  import Canvas from "$src/ui/Canvas.svelte";

  import type { Camera } from "./camera.svelte";
  import { type Dab, Gestures, placeOf } from "./gestures";
  import { joined, paintGrid, paintMap, paintMarks } from "./mapPainter";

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
  const gestures = untrack(() => new Gestures(camera, onpaint));

  let hovered = $state.raw<Point>();
  const pointed = $derived(showsCursor ? view.cursor : hovered);

  function paint(context: CanvasRenderingContext2D): void {
    const [{ origin, cell }, { shape }] = [camera, view];
    context.translate(origin.x, origin.y);
    context.scale(cell, cell);
    paintGrid(context, shape, cell);
    paintMarks(context, shape, view.marks);
    paintMap(context, view.isJoining ? joined(shape) : shape, camera.inSight);
  }

  function onpointermove(event: PointerEvent): void {
    gestures.move(event);
    const place = placeOf(event);
    const isHovering = event.pointerType !== "touch" && !isPanning && gestures.isOnMap(place);
    hovered = isHovering ? camera.nearestCell(place) : undefined;
  }
</script>

{#snippet frame(cell: Point, isEcho: boolean)}
  {const place = $derived(camera.placeOf(cell))}
  <div
    class={["frame", { echo: isEcho }]}
    style:left="{place.x}px"
    style:top="{place.y}px"
    style:width="{Math.max(camera.cell, 7)}px"
  ></div>
{/snippet}

<div
  class={["map", { panning: isPanning }]}
  role="presentation"
  style:background={NIGHT}
  bind:clientWidth={camera.room.width}
  bind:clientHeight={camera.room.height}
  onpointerdown={(event) => gestures.down(event, isPanning)}
  {onpointermove}
  onpointerup={(event) => gestures.up(event)}
  onpointercancel={(event) => gestures.up(event)}
  onpointerleave={() => (hovered = undefined)}
  oncontextmenu={(event) => event.preventDefault()}
  {@attach (map) => on(map, "wheel", (event) => gestures.wheel(event), { passive: false })}
>
  <Canvas label="The map, of {view.shape.width} columns and {view.shape.height} rows" {paint} />
  {#if view.isMirroring}
    <div
      class="axis"
      style:left="{camera.placeOf({ x: (view.shape.width - 1) / 2, y: 0 }).x}px"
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
