// Paints Navigate's maze as a garden of hedges. A unit is one tile.

import type { NavigateScene, Point } from "$generated/engine";

import { paintDisc, STEPS } from "../shapes";

export const DAY = {
  ground: "#f7efd9",
  shadow: "#c9b98c",
  hedge: "#2c8a52",
  leaves: "#4aa868",
  trail: "#ffd550",
  tail: "#ff9d2e",
};

export const NIGHT: typeof DAY = {
  ground: "#12161f",
  shadow: "#0b2a1c",
  hedge: "#1f6f48",
  leaves: "#2f8a59",
  trail: "#8c7424",
  tail: "#ffc53d",
};

const NAVIGATOR = "#e5303d";
const TARGET = "#2f6df0";
/** The gap between a hedge and the edge of its tile. */
const INSET = 0.07;
/** Leaves are left out of a maze of more tiles than this, where they would be too small to see. */
const MAX_LEAFY_TILES = 4000;
/** However small the tiles are, the navigator and its target are drawn this large. */
const MIN_MARK_PIXELS = 11;

const MIDDLE = { x: 0, y: 0 };

export interface Hedges {
  body: Path2D;
  leaves: Path2D;
}

/** Calls `found` with the first and last tile of each straight run of `letter`. */
function eachRun(
  tiles: string,
  width: number,
  letter: string,
  found: (first: Point, last: Point) => void,
): void {
  const has = (x: number, y: number): boolean =>
    x >= 0 && x < width && tiles[y * width + x] === letter;

  for (let place = tiles.indexOf(letter); place >= 0; place = tiles.indexOf(letter, place + 1)) {
    const first = { x: place % width, y: Math.floor(place / width) };
    for (const step of [STEPS.right, STEPS.down]) {
      if (has(first.x - step.x, first.y - step.y)) continue;
      let { x, y } = first;
      while (has(x + step.x, y + step.y)) [x, y] = [x + step.x, y + step.y];

      const isAlone = step === STEPS.right && !has(x, y - 1) && !has(x, y + 1);
      if (x > first.x || y > first.y || isAlone) found(first, { x, y });
    }
  }
}

export function hedgesOf(tiles: string, width: number): Hedges {
  const [body, leaves] = [new Path2D(), new Path2D()];
  eachRun(tiles, width, "#", (first, last) => {
    const [across, down] = [last.x - first.x + 1, last.y - first.y + 1];
    body.roundRect(first.x + INSET, first.y + INSET, across - 2 * INSET, down - 2 * INSET, 0.36);
  });

  for (let place = 0; place < tiles.length; place++) {
    if (tiles[place] !== "#") continue;
    const [x, y] = [place % width, Math.floor(place / width)];

    // Where four hedges make a square, the runs leave a hole in its middle.
    const isSquare =
      x + 1 < width && [1, width, width + 1].every((on) => tiles[place + on] === "#");
    if (isSquare) body.rect(x + 0.5, y + 0.5, 1, 1);

    for (let leaf = 0; leaf < 2 && tiles.length <= MAX_LEAFY_TILES; leaf++) {
      const turn = place * place * 0.37 + leaf * 2.9;
      const [left, top] = [x + 0.5 + 0.23 * Math.cos(turn), y + 0.48 + 0.23 * Math.sin(turn)];
      leaves.moveTo(left, top);
      leaves.ellipse(left, top, 0.13, 0.07, turn * 3, 0, 2 * Math.PI);
    }
  }
  return { body, leaves };
}

export function paintHedges(
  context: CanvasRenderingContext2D,
  { body, leaves }: Hedges,
  colours: typeof DAY,
): void {
  context.translate(0, 0.09);
  context.fillStyle = colours.shadow;
  context.fill(body);
  context.translate(0, -0.09);
  context.fillStyle = colours.hedge;
  context.fill(body);
  context.fillStyle = colours.leaves;
  context.fill(leaves);
}

/**
 * Paints all that moves. `at` is where the navigator is at this moment, between two tiles. `scale`
 * is the pixels in a tile.
 */
export function paintRun(
  context: CanvasRenderingContext2D,
  scene: NavigateScene,
  at: Point,
  colours: typeof DAY,
  scale: number,
): void {
  context.translate(0.5, 0.5);
  context.lineCap = context.lineJoin = "round";
  paintTrail(context, scene, at, colours);

  function mark(place: Point, paint: () => void): void {
    const growth = Math.max(1, MIN_MARK_PIXELS / scale);
    context.save();
    context.transform(growth, 0, 0, growth, place.x, place.y);
    paint();
    context.restore();
  }

  const [here = at, before = here] = scene.tail;
  const bump = scene.bump && STEPS[scene.bump];
  const gaze = bump ?? { x: here.x - before.x, y: here.y - before.y };

  mark(scene.target, () => paintTarget(context, scene.hasArrived));
  if (bump) mark({ x: here.x + bump.x, y: here.y + bump.y }, () => paintCross(context));
  mark(at, () => paintNavigator(context, gaze));
}

function paintTrail(
  context: CanvasRenderingContext2D,
  { tiles, size, tail }: NavigateScene,
  at: Point,
  colours: typeof DAY,
): void {
  context.beginPath();
  eachRun(tiles, size.width, "o", (first, last) => {
    context.moveTo(first.x, first.y);
    context.lineTo(last.x, last.y);
  });
  context.strokeStyle = colours.trail;
  context.lineWidth = 0.44;
  context.stroke();

  // The tail narrows with age, which shows the way that the navigator came.
  context.strokeStyle = colours.tail;
  let from = at;
  for (const [age, to] of tail.slice(1).entries()) {
    context.lineWidth = 0.44 * (1 - age / 14);
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    context.stroke();
    from = to;
  }
}

function paintTarget(context: CanvasRenderingContext2D, isReached: boolean): void {
  paintDisc(context, `${TARGET}40`, MIDDLE, isReached ? 1.3 : 0.85);
  for (const [colour, half] of [
    [TARGET, 0.46],
    ["white", 0.25],
    [TARGET, 0.13],
  ] as const) {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(-half, -half, 2 * half, 2 * half, half / 3);
    context.fill();
  }
}

function paintCross(context: CanvasRenderingContext2D): void {
  paintDisc(context, NAVIGATOR, MIDDLE, 0.4);
  context.strokeStyle = "white";
  context.lineWidth = 0.11;
  context.stroke(new Path2D("M-.16 -.16L.16 .16M-.16 .16L.16 -.16"));
}

function paintNavigator(context: CanvasRenderingContext2D, gaze: Point): void {
  paintDisc(context, "#00000033", { x: 0, y: 0.09 }, 0.56);
  paintDisc(context, "white", MIDDLE, 0.56);
  paintDisc(context, NAVIGATOR, MIDDLE, 0.49);
  for (const side of [-0.17, 0.17]) {
    const eye = { x: side + gaze.x * 0.09, y: gaze.y * 0.12 - 0.05 };
    paintDisc(context, "white", eye, 0.15);
    paintDisc(context, "#261f36", { x: eye.x + gaze.x * 0.06, y: eye.y + gaze.y * 0.06 }, 0.08);
  }
}
