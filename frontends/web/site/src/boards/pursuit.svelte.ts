// What the boards of Navigate and Micromouse share: a runner that glides from step to step, and a
// view that can follow it.

import { prefersReducedMotion, Tween } from "svelte/motion";

import type { Point, Size } from "$generated/engine";

/** Even the slowest step glides for no longer than this. */
const MAX_GLIDE_MILLISECONDS = 220;

/**
 * A number that glides to each new `target` in the time of one step. A change of more than
 * `maxChange`, as when a game starts again, is made at once.
 */
export function gliding(
  target: () => number,
  stepsASecond: () => number,
  maxChange: number,
): Tween<number> {
  // This passes on only real changes, so a glide is not started again by each frame.
  const value = $derived.by(target);
  return Tween.of(() => value, {
    duration: (from, to) =>
      prefersReducedMotion.current || stepsASecond() > 60 || Math.abs(to - from) > maxChange
        ? 0
        : Math.min(1000 / stepsASecond(), MAX_GLIDE_MILLISECONDS),
  });
}

/**
 * Makes `context` draw in the units of a `world`, and returns the pixels in a unit. The whole world
 * is shown, unless a unit would get fewer than `minScale` pixels. The view then follows `focus`.
 */
export function frame(
  context: CanvasRenderingContext2D,
  canvas: Size,
  world: Size,
  focus: Point,
  minScale: number,
): number {
  const fit = Math.min(canvas.width / world.width, canvas.height / world.height);
  const scale = Math.max(fit, minScale);

  function offset(room: number, length: number, middle: number): number {
    const spare = room - length * scale;
    return spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, room / 2 - middle * scale));
  }

  context.translate(
    offset(canvas.width, world.width, focus.x),
    offset(canvas.height, world.height, focus.y),
  );
  context.scale(scale, scale);
  return scale;
}
