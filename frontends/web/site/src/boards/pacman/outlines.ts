// Traces a rounded outline round each group of solid cells, so that any level looks finished.

import type { Direction, PacmanShape, Point } from "$generated/engine";

import { STEPS } from "../shapes";
import { CLOCKWISE, forEachCell, type Region } from "./geometry";

/** Half the thickness of a wall that is one cell wide. The rest of its cell looks like corridor. */
export const HALF_WALL = 0.21;
const OUTER_RADIUS = 0.52;
const INNER_RADIUS = 0.16;

interface Corner extends Point {
  radius: number;
}

type IsSolid = (x: number, y: number) => boolean;

/** The outlines of the solid cells in `region`, as if there were no others. */
export function outlinesOf({ rows, width }: PacmanShape, region: Region): Path2D {
  const isSolid: IsSolid = (x, y) =>
    x >= region.left &&
    x < region.right &&
    y >= region.top &&
    y < region.bottom &&
    rows[y]?.[x] === "#";

  // Every outline runs along the top of some cell, so those are the places to start from.
  const path = new Path2D();
  const tracedTops = new Set<number>();
  forEachCell(region, (x, y) => {
    if (isSolid(x, y) && !isSolid(x, y - 1) && !tracedTops.has(y * width + x)) {
      const onTop = (cell: Point): void => void tracedTops.add(cell.y * width + cell.x);
      addRounded(path, cornersFrom({ x, y }, isSolid, onTop));
    }
  });
  return path;
}

/** Walks once round a wall with the right hand on it, from the top of the cell `start`. */
function cornersFrom(start: Point, isSolid: IsSolid, onTop: (cell: Point) => void): Corner[] {
  const corners: Corner[] = [];
  let { x, y } = start;
  let way: Direction = "right";

  do {
    if (way === "right") {
      onTop({ x, y });
    }
    const [ahead, inwards] = [STEPS[way], STEPS[CLOCKWISE[way]]];
    const cornerAt = (along: number, radius: number): Corner => ({
      x: x + along * ahead.x - HALF_WALL * inwards.x,
      y: y + along * ahead.y - HALF_WALL * inwards.y,
      radius,
    });

    if (!isSolid(x + ahead.x, y + ahead.y)) {
      corners.push(cornerAt(HALF_WALL, OUTER_RADIUS));
      way = CLOCKWISE[way];
    } else if (isSolid(x + ahead.x - inwards.x, y + ahead.y - inwards.y)) {
      corners.push(cornerAt(1 - HALF_WALL, INNER_RADIUS));
      x += ahead.x - inwards.x;
      y += ahead.y - inwards.y;
      way = CLOCKWISE[CLOCKWISE[CLOCKWISE[way]]];
    } else {
      x += ahead.x;
      y += ahead.y;
    }
  } while (x !== start.x || y !== start.y || way !== "right");
  return corners;
}

function addRounded(path: Path2D, corners: Corner[]): void {
  const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

  corners.forEach((corner, index) => {
    const previous = corners.at(index - 1) ?? corner;
    const next = corners[(index + 1) % corners.length] ?? corner;
    if (index === 0) path.moveTo((previous.x + corner.x) / 2, (previous.y + corner.y) / 2);

    const room = Math.min(distance(previous, corner), distance(corner, next)) / 2;
    path.arcTo(corner.x, corner.y, next.x, next.y, Math.min(corner.radius, room));
  });
  path.closePath();
}
