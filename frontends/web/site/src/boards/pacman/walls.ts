// Paints a level's walls and doors. The glow is slow to paint, so `WallCache` keeps the result.

import type { Direction, PacmanShape } from "$generated/engine";

import { STEPS } from "../shapes";
import { cellsNear, forEachCell, wholeOf, type Canvas, type Region } from "./geometry";
import { HALF_WALL, outlinesOf } from "./outlines";
import { DOOR, wallColours, type WallColours } from "./palette";

const LINE_WIDTH = 0.1;
/** A wall further than this from a region changes nothing in it. */
const REACH = 3;
const ARMS: Direction[] = ["up", "left", "down", "right"];

/** Paints at least what can be seen in `region`. The canvas must be scaled to cells. */
export function paintWalls(
  canvas: Canvas,
  shape: PacmanShape,
  colours: WallColours = wallColours(),
  region: Region = wholeOf(shape),
): void {
  const cells = cellsNear(region, REACH, shape);
  const { a, b } = canvas.getTransform();
  // Unlike everything else, a shadow is measured in pixels.
  const blur = 0.55 * Math.hypot(a, b);

  canvas.save();
  canvas.lineCap = canvas.lineJoin = "round";
  paintDoors(canvas, shape, cells);

  canvas.strokeStyle = colours.line;
  canvas.shadowColor = colours.glow;
  if (shape.arms) {
    const pieces = piecesOf(shape.arms, cells);
    canvas.lineWidth = 2 * HALF_WALL + LINE_WIDTH;
    canvas.shadowBlur = blur / 2;
    canvas.stroke(pieces);

    canvas.shadowBlur = 0;
    canvas.strokeStyle = colours.fill;
    canvas.lineWidth = 2 * HALF_WALL - LINE_WIDTH;
    canvas.stroke(pieces);
  } else {
    const outlines = outlinesOf(shape, cells);
    canvas.fillStyle = colours.fill;
    canvas.fill(outlines);

    canvas.lineWidth = LINE_WIDTH;
    canvas.shadowBlur = blur;
    canvas.stroke(outlines);
  }
  canvas.restore();
}

/** The middle lines of the wall pieces, each of which stays inside its own cell. */
function piecesOf(rows: string[], cells: Region): Path2D {
  const path = new Path2D();
  forEachCell(cells, (x, y) => {
    const bits = parseInt(rows[y]?.[x] ?? "0", 16);
    const ends = ARMS.filter((_, bit) => bits & (1 << bit)).map((way) => ({
      x: x + STEPS[way].x / 2,
      y: y + STEPS[way].y / 2,
    }));

    const [first, second, third] = ends;
    if (first && second && !third) {
      path.moveTo(first.x, first.y);
      path.quadraticCurveTo(x, y, second.x, second.y);
      return;
    }
    for (const end of ends) {
      path.moveTo(x, y);
      path.lineTo(end.x, end.y);
    }
  });
  return path;
}

function paintDoors(canvas: Canvas, { rows }: PacmanShape, cells: Region): void {
  const halfDoor = 1 - HALF_WALL;

  canvas.beginPath();
  forEachCell(cells, (x, y) => {
    const across = rows[y]?.[x] === "-" ? halfDoor : 0;
    const down = rows[y]?.[x] === "|" ? halfDoor : 0;
    if (across || down) {
      canvas.moveTo(x - across, y - down);
      canvas.lineTo(x + across, y + down);
    }
  });
  canvas.strokeStyle = DOOR;
  canvas.lineWidth = LINE_WIDTH;
  canvas.stroke();
}
