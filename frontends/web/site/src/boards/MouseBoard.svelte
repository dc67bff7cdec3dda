<!-- Draws a micromouse in its maze. It fills its parent, which should have the maze's shape. -->
<script lang="ts">
  import type { MouseScene, Size } from "$generated/engine";
  import Canvas from "$src/ui/Canvas.svelte";

  import { FLOOR, paintFloor, paintMouse, paintTexts, paintWalls, wallsOf } from "./mouse/arena";
  import { frame, gliding } from "./pursuit.svelte";

  interface Props {
    scene: MouseScene;
    /** How often the scene changes, so that the mouse can glide from one to the next. */
    stepsASecond?: number;
    /** Shows the cells large, and follows the mouse. */
    isClose?: boolean;
    showsText?: boolean;
  }

  const { scene, stepsASecond = 25, isClose = false, showsText = true }: Props = $props();

  /** The floor shows around the maze, by this many half cells. */
  const MARGIN = 0.7;

  // The eighths of a circle that it has turned in all, so that it always turns the short way.
  let turned = 0;
  function turnedToFace(heading: number): number {
    const change = heading - turned;
    return (turned += change - 8 * Math.round(change / 8));
  }

  const pace = (): number => stepsASecond;
  const x = gliding(() => scene.place.x, pace, 3);
  const y = gliding(() => 2 * scene.cells.height - scene.place.y, pace, 3);
  const heading = gliding(() => turnedToFace(scene.heading), pace, 4);

  // These two seldom change, so the walls are not laid out again at each step.
  const places = $derived(scene.places);
  const width = $derived(scene.cells.width);
  const walls = $derived(wallsOf(places, 2 * width + 1));

  function paint(context: CanvasRenderingContext2D, canvas: Size): void {
    const at = { x: x.current, y: y.current };
    const world = { width: 2 * (width + MARGIN), height: 2 * (scene.cells.height + MARGIN) };
    const closeScale = Math.min(canvas.width, canvas.height) / 16;

    const focus = { x: at.x + MARGIN, y: at.y + MARGIN };
    const scale = frame(context, canvas, world, focus, isClose ? closeScale : 0);
    context.translate(MARGIN, MARGIN);
    paintFloor(context, scene);
    paintWalls(context, walls);
    if (showsText) paintTexts(context, scene, scale);
    paintMouse(context, at, heading.current);
  }
</script>

<div style:background={FLOOR}>
  <Canvas label="A micromouse in a maze of {width} by {scene.cells.height} cells" {paint} />
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    border-radius: min(1.25rem, 3cqmin);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow-high);
  }
</style>
