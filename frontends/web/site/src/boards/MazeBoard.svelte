<!-- Draws a maze, and fills its parent. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { MazeScene, Size } from "$generated/engine";

  import { isDark } from "../shell/theme.svelte";
  import Canvas from "../ui/Canvas.svelte";
  import { Camera } from "./camera.svelte";
  import { paintEnds, paintHint, paintLine, paintWalker } from "./maze/figures";
  import { Glide } from "./maze/glide.svelte";
  import { DARK, LIGHT } from "./maze/palette";
  import { revealed } from "./maze/reveal.svelte";
  import { paintFog, paintTiles } from "./maze/tiles";

  interface Props {
    scene: MazeScene;
    label?: string;
    /** Whether to move in close and follow the walker, if the maze is too large to see well. */
    followsWalker?: boolean;
    /** For each tile, from 1 at the start to 255 at the farthest tile. It is 0 for no colour. */
    heat?: Uint8Array | null;
    /** A camera that the player can move. Without one, the board has its own. */
    camera?: Camera;
  }

  const { scene, label = "The maze", followsWalker, heat = null, camera: given }: Props = $props();

  const ownCamera = new Camera();
  const camera = $derived(given ?? ownCamera);
  const palette = $derived(isDark() ? DARK : LIGHT);
  let width = $state(0);
  let height = $state(0);

  const glide = new Glide();
  const walker = $derived(glide.head ?? scene.walker);

  const route = revealed(() => scene.route);

  $effect.pre(() => camera.frame(scene.size, { width, height }, followsWalker));
  $effect.pre(() => glide.follow(scene.line));

  // A clock's tick makes a new scene, but must not pull back a camera that the player has moved.
  const walkerX = $derived(walker?.x);
  const walkerY = $derived(walker?.y);
  $effect.pre(() => {
    if (!followsWalker || walkerX === undefined || walkerY === undefined || width === 0) return;
    const place = { x: walkerX, y: walkerY };
    untrack(() => camera.keepInSight(place));
  });

  function paint(context: CanvasRenderingContext2D, _size: Size, pixelRatio: number): void {
    const { scale, origin } = camera;
    context.translate(origin.x, origin.y);
    context.scale(scale, scale);
    context.lineCap = context.lineJoin = "round";

    const brush = { context, palette, scale, pixelRatio, passage: scene.hasCells ? 1.7 : 1 };
    paintTiles(brush, scene, camera.sight, heat);
    paintLine(brush, glide.line, palette.line, 0.32);
    paintFog(brush, scene, camera.sight);

    paintLine(brush, route(), palette.route, glide.line.length > 1 ? 0.15 : 0.3);
    paintHint(brush, scene.hint);
    paintEnds(brush, scene.start, scene.goals);
    if (walker) paintWalker(brush, walker, glide.line.at(-2));
  }
</script>

<div bind:clientWidth={width} bind:clientHeight={height} style:background={palette.floor}>
  <Canvas {label} {paint} />
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    border-radius: var(--radius-large);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
  }
</style>
