import type { PacmanShape } from "$generated/engine";

import {
  addCircle,
  cellsNear,
  fillCircle,
  forEachCell,
  paintGlow,
  wholeOf,
  type Canvas,
  type Region,
} from "./geometry";
import { PELLET } from "./palette";

export interface PelletOptions {
  region?: Region;
  /** Which pellets are left, as a scene gives them. Without this, all are painted. */
  left?: string;
  /** The time in ticks, by which the power pellets throb. */
  time?: number;
}

export function paintPellets(
  canvas: Canvas,
  shape: PacmanShape,
  options: PelletOptions = {},
): void {
  const { region = wholeOf(shape), left, time = 0 } = options;
  const throb = 1 + 0.16 * Math.sin(time / 5);
  const isLeft = (index: number): boolean =>
    left === undefined || (parseInt(left.charAt(index >> 2), 16) & (1 << (index % 4))) !== 0;

  const small = new Path2D();
  forEachCell(cellsNear(region, 1, shape), (x, y) => {
    const symbol = shape.rows[y]?.[x];
    if (symbol === "." && isLeft(y * shape.width + x)) {
      addCircle(small, x, y, 0.13);
    } else if (symbol === "o" && isLeft(y * shape.width + x)) {
      paintGlow(canvas, { x, y }, throb, PELLET);
      canvas.fillStyle = "#fff4e0";
      fillCircle(canvas, x, y, 0.37 * throb);
    }
  });
  canvas.fillStyle = PELLET;
  canvas.fill(small);
}
