<!-- A cross that the arrow keys move over the maze, to stand in for a finger. -->
<script lang="ts">
  import type { Point } from "$generated/solver";
  import type { Camera } from "$src/boards/camera.svelte";

  interface Props {
    camera: Camera;
    label: string;
    onchoose: (place: Point) => void;
  }

  const { camera, label, onchoose }: Props = $props();

  const STEP_PIXELS = 10;
  const WAYS: Record<string, Point> = {
    ArrowUp: { x: 0, y: -1 },
    ArrowLeft: { x: -1, y: 0 },
    ArrowDown: { x: 0, y: 1 },
    ArrowRight: { x: 1, y: 0 },
  };
  const ZOOMS: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

  let moved = $state.raw<Point>();
  const place = $derived(moved ?? camera.centre);
  const shown = $derived(camera.toScreen(place));

  function onkeydown(event: KeyboardEvent): void {
    const [way, zoom] = [WAYS[event.key], ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;

    if (way) {
      const step = (STEP_PIXELS * (event.shiftKey ? 5 : 1)) / camera.scale;
      moved = camera.inside({ x: place.x + way.x * step, y: place.y + way.y * step });
      camera.keepInSight(moved);
    } else if (zoom) {
      camera.zoom(zoom, place);
    } else if (event.key === "Enter" || event.key === " ") {
      onchoose(place);
    } else {
      return;
    }
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes keys) -->
<div role="application" aria-label={label} tabindex="0" {onkeydown}>
  <svg viewBox="-20 -20 40 40" style:left="{shown.x}px" style:top="{shown.y}px" aria-hidden="true">
    {#each ["white", "#c2189b"] as stroke, layer (stroke)}
      <path d="M-17 0H-5M5 0H17M0 -17V-5M0 5V17" {stroke} stroke-width={layer ? 3 : 6} />
    {/each}
  </svg>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--radius-large);
    pointer-events: none;
  }

  svg {
    position: absolute;
    width: 2.5rem;
    translate: -50% -50%;
    stroke-linecap: round;
    visibility: hidden;
  }

  :focus-visible svg {
    visibility: visible;
  }
</style>
