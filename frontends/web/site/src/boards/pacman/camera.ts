// Decides how large a level is drawn, and which part of it is in sight.

import type { Point, Size } from "$generated/engine";

import type { Region } from "./geometry";

/** If the whole level needs smaller cells than this, in CSS pixels, the camera follows Pac-Man. */
const MIN_CELL = 9.5;
/** However small a level is, there is room for this many cells each way. */
const MIN_CELLS_IN_SIGHT = 8;
/** The camera shows about this many cells along the shorter side. */
const FOLLOWING_CELLS = 24;
const MIN_FOLLOWING_CELL = 16;
/** Turning a level on its side is worth while if its cells grow by this much. */
const MIN_GAIN_FROM_TURNING = 1.12;

/** The glow round a level needs this much more room, in cells. */
const GLOW = 0.3;

export interface Framing {
  /** Whether the level is turned clockwise, to fill an upright screen. */
  isTurned: boolean;
  /** Whether the whole level is shown, however small that makes it. */
  showsAll: boolean;
}

const onScreen = ({ width, height }: Size, isTurned: boolean): Size =>
  isTurned ? { width: height, height: width } : { width, height };

const fittingCell = (level: Size, room: Size): number =>
  Math.min(room.width / (level.width + GLOW), room.height / (level.height + GLOW));

/** Whether a level is too large to be seen whole in `room`. */
export function needsCamera(level: Size, room: Size): boolean {
  return fittingCell(level, room) < MIN_CELL;
}

/** Whether a wide level would be much larger on its side, and could then be seen whole. */
export function gainsFromTurning(level: Size, room: Size): boolean {
  const turned = fittingCell(onScreen(level, true), room);
  const gain = turned / fittingCell(level, room);
  return level.width > level.height && turned >= MIN_CELL && gain >= MIN_GAIN_FROM_TURNING;
}

/** The width of a cell, in CSS pixels. */
export function cellSize(level: Size, room: Size, { isTurned, showsAll }: Framing): number {
  const shortSide = Math.min(room.width, room.height);
  const fitting = fittingCell(onScreen(level, isTurned), room);
  return fitting >= MIN_CELL || showsAll
    ? Math.min(fitting, shortSide / MIN_CELLS_IN_SIGHT)
    : Math.max(MIN_FOLLOWING_CELL, shortSide / FOLLOWING_CELLS);
}

export interface Shot {
  /** Turns cells into the canvas's pixels. */
  transform: DOMMatrix;
  inSight: Region;
}

/** Centres the level on a canvas of `pixels`. If it is too large, it is scrolled to `focus`. */
export function shoot(
  level: Size,
  pixels: Size,
  cell: number,
  focus: Point,
  isTurned: boolean,
): Shot {
  const sight = onScreen({ width: pixels.width / cell, height: pixels.height / cell }, isTurned);
  const middleOf = (cells: number, seen: number, wanted: number): number =>
    cells <= seen
      ? (cells - 1) / 2
      : Math.min(Math.max(wanted, (seen - 1) / 2), cells - (seen + 1) / 2);
  const x = middleOf(level.width, sight.width, focus.x);
  const y = middleOf(level.height, sight.height, focus.y);

  return {
    transform: new DOMMatrix()
      .translate(pixels.width / 2, pixels.height / 2)
      .rotate(isTurned ? 90 : 0)
      .scale(cell)
      .translate(-x, -y),
    inSight: {
      left: x - sight.width / 2,
      top: y - sight.height / 2,
      right: x + sight.width / 2,
      bottom: y + sight.height / 2,
    },
  };
}

/** How much of `room` a level leaves empty, across and down. */
export function roomLeft(level: Size, room: Size, isTurned: boolean): Size {
  const cell = cellSize(level, room, { isTurned, showsAll: false });
  const { width, height } = onScreen(level, isTurned);
  return { width: room.width - cell * width, height: room.height - cell * height };
}
