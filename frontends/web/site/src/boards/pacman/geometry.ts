// All the painters measure in cells. The middle of the top left cell is at 0,0.

import type { Direction, Point, Size } from "$generated/engine";

export type Canvas = CanvasRenderingContext2D;

export const FULL_TURN = 2 * Math.PI;

export const CLOCKWISE: Record<Direction, Direction> = {
  up: "right",
  right: "down",
  down: "left",
  left: "up",
};

/** A block of cells. It includes `left` and `top`, but not `right` and `bottom`. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function wholeOf({ width, height }: Size): Region {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** The cells of a level that are in `region` or within `margin` of it. */
export function cellsNear(region: Region, margin: number, { width, height }: Size): Region {
  return {
    left: Math.max(0, Math.floor(region.left - margin)),
    top: Math.max(0, Math.floor(region.top - margin)),
    right: Math.min(width, Math.ceil(region.right + margin)),
    bottom: Math.min(height, Math.ceil(region.bottom + margin)),
  };
}

export function forEachCell(region: Region, visit: (x: number, y: number) => void): void {
  for (let y = region.top; y < region.bottom; y++) {
    for (let x = region.left; x < region.right; x++) {
      visit(x, y);
    }
  }
}

/** Adds a circle to the path that is being built. */
export function addCircle(path: CanvasPath, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, FULL_TURN);
}

export function fillCircle(canvas: Canvas, x: number, y: number, radius: number): void {
  canvas.beginPath();
  addCircle(canvas, x, y, radius);
  canvas.fill();
}

/** Paints a soft light. A gradient is far quicker than a blurred shadow. `colour` is `#rrggbb`. */
export function paintGlow(canvas: Canvas, { x, y }: Point, radius: number, colour: string): void {
  const light = canvas.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, `${colour}80`);
  light.addColorStop(0.55, `${colour}28`);
  light.addColorStop(1, `${colour}00`);
  canvas.fillStyle = light;
  fillCircle(canvas, x, y, radius);
}
