<!-- The maze with a digit on each tile, and each row's integer beside it. -->
<script lang="ts">
  import type { MazeBitsCommand, MazeBitsView, Point } from "$generated/maze";
  import { Camera } from "$src/boards/camera.svelte";
  import { DARK, LIGHT } from "$src/boards/maze/palette";
  import MazeBoard from "$src/boards/MazeBoard.svelte";
  import { isDark } from "$src/shell/theme.svelte";
  import Canvas from "$src/ui/Canvas.svelte";

  const { view, send }: { view: MazeBitsView; send: (command: MazeBitsCommand) => void } = $props();

  const camera = new Camera();
  const palette = $derived(isDark() ? DARK : LIGHT);
  let map: HTMLElement;
  let painted: Point | null = null;

  function tileAt({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = map.getBoundingClientRect();
    const { x, y } = camera.inside(camera.toWorld({ x: clientX - left, y: clientY - top }));
    return { x: Math.round(x), y: Math.round(y) };
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    map.setPointerCapture(event.pointerId);
    painted = tileAt(event);
    send({ toggleAt: painted });
  }

  function onpointermove(event: PointerEvent): void {
    const to = tileAt(event);
    // A quick stroke skips tiles, so it is walked a tile at a time.
    while (event.isPrimary && painted && (painted.x !== to.x || painted.y !== to.y)) {
      const { x, y }: Point = painted;
      painted =
        Math.abs(to.x - x) > Math.abs(to.y - y)
          ? { x: x + Math.sign(to.x - x), y }
          : { x, y: y + Math.sign(to.y - y) };
      send({ paintAt: painted });
    }
  }

  function paintDigits(context: CanvasRenderingContext2D): void {
    context.font = `600 ${0.62 * camera.scale}px Figtree, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";

    view.rows.forEach(({ bits }, y) => {
      context.globalAlpha = y === view.chosen.y ? 1 : 0.55;
      [...bits].forEach((bit, x) => {
        const middle = camera.toScreen({ x, y: y + 0.04 });
        context.fillStyle = bit === "1" ? palette.floor : palette.wall;
        context.fillText(bit, middle.x, middle.y);
      });
    });
  }
</script>

<div
  class="grid"
  style:--tile="{camera.scale}px"
  style:--top="{camera.origin.y - camera.scale / 2}px"
  style:--left="{camera.origin.x - camera.scale / 2}px"
  style:--x={view.chosen.x}
  style:--y={view.chosen.y}
  style:--width={view.scene.size.width}
>
  <!-- svelte-ignore a11y_no_static_element_interactions (the arrow keys and Space do the same) -->
  <div
    class="map"
    bind:this={map}
    {onpointerdown}
    {onpointermove}
    onlostpointercapture={() => (painted = null)}
  >
    <MazeBoard scene={view.scene} {camera} />
    <Canvas label="" aria-hidden="true" paint={paintDigits} />
    <i class="band"></i>
    <i class="cursor"></i>
  </div>

  <ol aria-label="The integer of each row" start="0">
    {#each view.rows as { integer }, y (y)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the arrow keys do the same) -->
      <li
        aria-current={y === view.chosen.y}
        onclick={() => send({ choose: { ...view.chosen, y } })}
      >
        {integer}
      </li>
    {/each}
  </ol>
</div>

<style>
  .grid {
    display: flex;
    height: 100%;
  }

  .map {
    position: relative;
    flex: 1;
    cursor: pointer;
    touch-action: none;
  }

  i {
    position: absolute;
    top: calc(var(--top) + var(--y) * var(--tile));
    height: var(--tile);
    border-radius: calc(0.22 * var(--tile));
    pointer-events: none;
  }

  .band {
    left: var(--left);
    width: calc(var(--width) * var(--tile));
    box-shadow: 0 0 0 1.5px #ff9147;
  }

  .cursor {
    left: calc(var(--left) + var(--x) * var(--tile));
    width: var(--tile);
    box-shadow: 0 0 0 max(2px, 0.12 * var(--tile)) #f25c05;
  }

  ol {
    width: 19%;
    margin: 0;
    padding: var(--top) 0 0 0.25rem;
    font-family: var(--font-code);
    font-size: min(2.4cqw, max(0.5rem, 0.72 * var(--tile)));
    list-style: none;
  }

  li {
    padding-right: 0.3em;
    border-radius: 0.4em;
    color: var(--muted);
    line-height: var(--tile);
    text-align: right;
    white-space: nowrap;
    cursor: pointer;
  }

  [aria-current="true"] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
</style>
