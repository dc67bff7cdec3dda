// Paints a map as the editor shows it, with the game's own walls, pellets and sprites. The canvas
// must be scaled to cells.

import type { GhostName, PacmanShape, PacmanSprite } from "$generated/pacman";
import {
  type Canvas,
  cellsNear,
  forEachCell,
  type Region,
  wholeOf,
} from "$src/boards/pacman/geometry";
import { GHOST_COLOURS, GOLD, NIGHT, PELLET, wallColours } from "$src/boards/pacman/palette";
import { paintPellets } from "$src/boards/pacman/pellets";
import { paintSprite } from "$src/boards/pacman/sprites";
import { paintWalls } from "$src/boards/pacman/walls";
import { CLEAR, paintPixels, pixelOf } from "$src/boards/pixels";

/** With more cells than this in sight, curves and glows would be too slow, and too small to see. */
const MAX_DETAILED_CELLS = 3000;
/** In the game a sprite overlaps its neighbours, which here it would hide. */
const SPRITE_SCALE = 0.76;
const GHOSTS = Object.keys(GHOST_COLOURS) as GhostName[];

const PLAIN_COLOURS = {
  "#": "#4a63d8",
  ".": `${PELLET}40`,
  o: PELLET,
  P: GOLD,
  G: GHOST_COLOURS.blinky,
  F: "#6fdc8c",
};

/** The same map, with its walls joined up as the game shows them. */
export function joined(shape: PacmanShape): PacmanShape {
  return { ...shape, arms: undefined };
}

export function paintMap(canvas: Canvas, shape: PacmanShape, region = wholeOf(shape)): void {
  const cells = cellsNear(region, 1, shape);
  if ((cells.right - cells.left) * (cells.bottom - cells.top) > MAX_DETAILED_CELLS) {
    return paintPlainly(canvas, shape, cells);
  }

  paintWalls(canvas, shape, wallColours(), region);
  paintPellets(canvas, shape, { region });

  let ghosts = 0;
  forEachCell(cells, (x, y) => {
    const sprite = spriteOf(shape.rows[y]?.[x], ghosts);
    if (!sprite) return;
    if (sprite.kind === "ghost") ghosts += 1;

    canvas.save();
    canvas.translate(x, y);
    canvas.scale(SPRITE_SCALE, SPRITE_SCALE);
    paintSprite(canvas, sprite);
    canvas.restore();
  });
}

/** The whole map as a picture, with a margin of half a cell. */
export function pictureOf(shape: PacmanShape): HTMLCanvasElement {
  const cell = Math.min(32, Math.floor(2048 / Math.max(shape.width, shape.height)));
  const picture = document.createElement("canvas");
  [picture.width, picture.height] = [(shape.width + 1) * cell, (shape.height + 1) * cell];

  const canvas = picture.getContext("2d");
  if (canvas) {
    canvas.fillStyle = NIGHT;
    canvas.fillRect(0, 0, picture.width, picture.height);
    canvas.setTransform(cell, 0, 0, cell, cell, cell);
    paintMap(canvas, joined(shape));
  }
  return picture;
}

/** Paints the squared paper under a map. */
export function paintGrid(canvas: Canvas, shape: PacmanShape, cellPixels: number): void {
  const { width, height } = shape;
  canvas.fillStyle = "#14132e";
  canvas.fillRect(-0.5, -0.5, width, height);
  if (cellPixels < 7) return;

  const line = 1 / cellPixels;
  canvas.fillStyle = "#272650";
  for (let x = 0; x <= width; x++) canvas.fillRect(x - 0.5 - line / 2, -0.5, line, height);
  for (let y = 0; y <= height; y++) canvas.fillRect(-0.5, y - 0.5 - line / 2, width, line);
}

/** Tints the cells that have a problem. `marks` are their places in reading order. */
export function paintMarks(canvas: Canvas, { width }: PacmanShape, marks: number[]): void {
  canvas.fillStyle = "#ff4d6d66";
  for (const mark of marks) {
    canvas.fillRect((mark % width) - 0.46, Math.floor(mark / width) - 0.46, 0.92, 0.92);
  }
}

function spriteOf(symbol: string | undefined, earlierGhosts: number): PacmanSprite | undefined {
  const [heading, name] = ["right", GHOSTS[earlierGhosts % GHOSTS.length] ?? "blinky"] as const;
  switch (symbol) {
    case "P":
      return { kind: "pacman", heading, mouth: 0.2, isChewing: false, isShielded: false };
    case "G":
      return { kind: "ghost", name, heading };
    case "F":
      return { kind: "fruit", fruit: "cherry" };
  }
}

function paintPlainly(canvas: Canvas, { rows }: PacmanShape, cells: Region): void {
  const pixels = new Map(Object.entries(PLAIN_COLOURS).map(([key, it]) => [key, pixelOf(it)]));
  const first = { x: cells.left, y: cells.top };
  const last = { x: cells.right - 1, y: cells.bottom - 1 };
  paintPixels(canvas, { first, last }, 1, (x, y) => pixels.get(rows[y]?.[x] ?? "") ?? CLEAR);
}
