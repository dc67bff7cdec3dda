// Paints what lies on a maze's floor: lines, hints, the ends and the walker.

import type { Point } from "$generated/engine";

import { paintDisc } from "../shapes";
import type { Brush } from "./palette";

/** However small the tiles are, a figure is at least this many pixels across. */
const MIN_FIGURE_PIXELS = 13;
const MIN_LINE_PIXELS = 1.5;

const FLAG_POLE = new Path2D("M-0.17 0.31V-0.31");
const FLAG = new Path2D("M-0.17 -0.31L0.29 -0.13L-0.17 0.05Z");

/** Calls `paint` with 0,0 at `place`, and a passage one unit wide. */
function figureAt({ context, passage, scale }: Brush, place: Point, paint: () => void): void {
  const size = Math.max(passage, MIN_FIGURE_PIXELS / scale);
  context.save();
  context.translate(place.x, place.y);
  context.scale(size, size);
  paint();
  context.restore();
}

/** A line with rounded corners. Its `width` is a share of a passage's. */
export function paintLine(brush: Brush, line: Point[], colour: string, width: number): void {
  if (line.length < 2) return;
  const { context, passage, scale } = brush;

  context.beginPath();
  line.forEach((here, index) => {
    const [before, next] = [line[index - 1], line[index + 1]];
    if (!before || !next) return context.lineTo(here.x, here.y);

    const isStraight =
      (here.x - before.x) * (next.y - here.y) === (here.y - before.y) * (next.x - here.x);
    if (isStraight) return;
    context.lineTo((before.x + here.x) / 2, (before.y + here.y) / 2);
    context.quadraticCurveTo(here.x, here.y, (here.x + next.x) / 2, (here.y + next.y) / 2);
  });
  context.lineWidth = Math.max(width * passage, MIN_LINE_PIXELS / scale);
  context.strokeStyle = colour;
  context.stroke();
}

/** Dots that grow smaller as they lead away. */
export function paintHint({ context, palette, passage }: Brush, hint: Point[]): void {
  hint.forEach((tile, index) => {
    paintDisc(context, palette.hint, tile, passage * Math.max(0.08, 0.18 - index / 160));
  });
}

export function paintEnds(brush: Brush, start: Point | null, goals: Point[]): void {
  const { context, palette } = brush;
  const middle = { x: 0, y: 0 };

  if (start) {
    figureAt(brush, start, () => {
      paintDisc(context, palette.start, middle, 0.32);
      paintDisc(context, palette.floor, middle, 0.13);
    });
  }
  for (const goal of goals) {
    figureAt(brush, goal, () => {
      paintDisc(context, palette.goal, middle, 0.44);
      context.scale(0.8, 0.8);
      context.fillStyle = context.strokeStyle = "white";
      context.lineWidth = 0.09;
      context.stroke(FLAG_POLE);
      context.stroke(FLAG);
      context.fill(FLAG);
    });
  }
}

/** A round face, which looks away from the tile that it `cameFrom`. */
export function paintWalker(brush: Brush, place: Point, cameFrom: Point = place): void {
  const { context, palette } = brush;
  const look = { x: Math.sign(place.x - cameFrom.x), y: Math.sign(place.y - cameFrom.y) };

  figureAt(brush, place, () => {
    paintDisc(context, "#c2571a", { x: 0, y: 0 }, 0.46);
    paintDisc(context, palette.walker, { x: 0, y: -0.015 }, 0.405);
    for (const side of [-0.15, 0.15]) {
      const eye = { x: side + 0.07 * look.x, y: -0.06 + 0.07 * look.y };
      paintDisc(context, "white", eye, 0.125);
      paintDisc(context, "#261f36", { x: eye.x + 0.04 * look.x, y: eye.y + 0.04 * look.y }, 0.072);
    }
  });
}
