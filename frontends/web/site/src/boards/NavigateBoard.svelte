<!-- Draws a navigator in its maze. It fills its parent, which should have the maze's shape. -->
<script lang="ts">
  import type { NavigateScene, Size } from "$generated/engine";
  import { isDark } from "$src/shell/theme.svelte";
  import Canvas from "$src/ui/Canvas.svelte";

  import { DAY, hedgesOf, NIGHT, paintHedges, paintRun } from "./navigate/garden";
  import { frame, gliding } from "./pursuit.svelte";

  interface Props {
    scene: NavigateScene;
    /** How often the scene changes, so that the navigator can glide from one to the next. */
    stepsASecond?: number;
    /** Shows the tiles large, and follows the navigator. */
    isClose?: boolean;
  }

  const { scene, stepsASecond = 20, isClose = false }: Props = $props();

  /** The ground shows around the maze, by this much of a tile. */
  const MARGIN = 0.3;

  const colours = $derived(isDark() ? NIGHT : DAY);
  const here = $derived(scene.tail[0] ?? scene.start);
  const pace = (): number => stepsASecond;
  const x = gliding(() => here.x, pace, 3);
  const y = gliding(() => here.y, pace, 3);

  // These two change only with the maze, so the hedges are not laid out again at each step.
  const walls = $derived(scene.tiles.replaceAll("o", "."));
  const width = $derived(scene.size.width);
  const hedges = $derived(hedgesOf(walls, width));

  function paint(context: CanvasRenderingContext2D, canvas: Size): void {
    const at = { x: x.current, y: y.current };
    const world = { width: width + 2 * MARGIN, height: scene.size.height + 2 * MARGIN };
    const closeScale = Math.min(canvas.width, canvas.height) / 13;

    const focus = { x: at.x + 0.5 + MARGIN, y: at.y + 0.5 + MARGIN };
    const scale = frame(context, canvas, world, focus, isClose ? closeScale : 0);
    context.translate(MARGIN, MARGIN);
    paintHedges(context, hedges, colours);
    paintRun(context, scene, at, colours, scale);
  }
</script>

<div style:background={colours.ground}>
  <Canvas
    label="A maze of hedges. The navigator is at {here.x},{here.y}, and its target at {scene.target
      .x},{scene.target.y}."
    {paint}
  />
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    border-radius: min(0.875rem, 3cqmin);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow-high);
  }
</style>
