// What the painters of several boards share.

import type { Direction, Point } from "$generated/engine";

export const STEPS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

export function paintDisc(
  context: CanvasRenderingContext2D,
  colour: string,
  { x, y }: Point,
  radius: number,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}
