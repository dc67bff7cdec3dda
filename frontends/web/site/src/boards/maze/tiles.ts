// Paints a maze's tiles: the walls, the marks on the floor, the heat map and the fog.

import type { MazeMark, MazeScene, Point } from "$generated/engine";

import type { Area } from "../camera.svelte";
import { blend, CLEAR, paintPixels, pixelOf } from "../pixels";
import { type Brush, HEAT, type Palette, SETS } from "./palette";

/** With more tiles than this in sight, shapes would be slow, and too small to be worth it. */
const MAX_TILES_AS_SHAPES = 30_000;

export const COLOURS: Record<MazeMark, keyof Palette> = {
  "#": "wall",
  " ": "floor",
  "?": "fog",
  ".": "visited",
  "+": "frontier",
  x: "abandoned",
  o: "route",
};

const HEAT_PIXELS = Array.from({ length: 256 }, (_, heat) =>
  heat === 0 ? CLEAR : blend(HEAT, heat / 255),
);

const SET_PIXELS = new Map(
  SETS.map((colour, set) => [String.fromCharCode(65 + set), pixelOf(colour)]),
);

/** A tile that the scene does not hold is shown as fog. */
function markAt({ rows, corner }: MazeScene, x: number, y: number): MazeMark {
  return (rows[y - corner.y]?.[x - corner.x] ?? "?") as MazeMark;
}

/** Calls `found` for each unbroken run of `mark` along every `every`th row and column. */
function findRuns(
  scene: MazeScene,
  { first, last }: Area,
  mark: MazeMark,
  every: number,
  found: (from: Point, to: Point) => void,
): void {
  const has = (x: number, y: number): boolean =>
    x <= last.x && y <= last.y && markAt(scene, x, y) === mark;

  for (let y = first.y + (first.y % every); y <= last.y; y += every) {
    for (let x = first.x; x <= last.x; x++) {
      if (!has(x, y)) continue;
      const from = { x, y };
      while (has(x + 1, y)) x++;
      found(from, { x, y });
    }
  }
  for (let x = first.x + (first.x % every); x <= last.x; x += every) {
    for (let y = first.y; y <= last.y; y++) {
      if (!has(x, y) || !has(x, y + 1)) continue;
      const from = { x, y };
      while (has(x, y + 1)) y++;
      found(from, { x, y });
    }
  }
}

/** Joins the tiles that have `mark` with a round line of this `width` in tiles. */
function strokeRuns(
  { context, palette }: Brush,
  scene: MazeScene,
  sight: Area,
  mark: MazeMark,
  width: number,
): void {
  context.beginPath();
  findRuns(scene, sight, mark, mark === "#" ? 2 : 1, (from, to) => {
    context.moveTo(from.x, from.y);
    // Some browsers draw nothing for a line of no length.
    context.lineTo(to.x + 0.001, to.y);
  });
  context.lineWidth = width;
  context.strokeStyle = palette[COLOURS[mark]];
  context.stroke();
}

function paintBlocks({ context, palette }: Brush, scene: MazeScene, sight: Area): void {
  context.beginPath();
  findRuns(scene, sight, "#", 1, (from, to) => {
    context.roundRect(from.x - 0.5, from.y - 0.5, to.x - from.x + 1, to.y - from.y + 1, 0.22);
  });
  context.fillStyle = palette.wall;
  context.fill();
}

/** The tiles of `sight` from its first cell to its last. */
function cellsOf({ first, last }: Area): Area {
  return { first: { x: first.x | 1, y: first.y | 1 }, last };
}

export function paintTiles(
  brush: Brush,
  scene: MazeScene,
  sight: Area,
  heat: Uint8Array | null,
): void {
  const { palette, passage, scale, pixelRatio } = brush;
  const heatAt = (x: number, y: number): number =>
    HEAT_PIXELS[heat?.[y * scene.size.width + x] ?? 0] ?? CLEAR;

  const count = (sight.last.x - sight.first.x) * (sight.last.y - sight.first.y);
  if (count > MAX_TILES_AS_SHAPES) {
    const pixels = new Map(Object.entries(COLOURS).map(([m, name]) => [m, pixelOf(palette[name])]));
    const colourAt = (x: number, y: number): number => {
      const mark = markAt(scene, x, y);
      return (
        (mark !== "#" && mark !== "o" && heatAt(x, y)) ||
        (pixels.get(mark) ?? SET_PIXELS.get(mark) ?? CLEAR)
      );
    };
    // An odd step lands on walls and on cells in turn.
    const step = Math.floor(1 / scale) | 1;
    return paintPixels(brush.context, sight, step, colourAt, scale * pixelRatio < 3);
  }

  const rock = scene.hasCells ? pixelOf(palette.rock) : CLEAR;
  const groundAt = (x: number, y: number): number => {
    const mark = markAt(scene, x, y);
    return mark === "#" ? rock : heatAt(x, y) || (SET_PIXELS.get(mark) ?? CLEAR);
  };
  paintPixels(
    brush.context,
    scene.hasCells ? cellsOf(sight) : sight,
    scene.hasCells ? 2 : 1,
    groundAt,
  );

  if (!heat) {
    strokeRuns(brush, scene, sight, "x", 0.56 * passage);
    strokeRuns(brush, scene, sight, ".", 0.56 * passage);
    strokeRuns(brush, scene, sight, "+", 0.44 * passage);
  }
  if (scene.hasCells) strokeRuns(brush, scene, sight, "#", Math.max(0.27, 1.4 / scale));
  else paintBlocks(brush, scene, sight);
  strokeRuns(brush, scene, sight, "o", 0.3 * passage);
}

/** The fog has soft edges, since its picture is smoothed as it is enlarged. */
export function paintFog(brush: Brush, scene: MazeScene, sight: Area): void {
  if (brush.scale < 3 || !scene.rows.some((row) => row.includes("?"))) return;

  const fog = pixelOf(brush.palette.fog);
  paintPixels(brush.context, sight, 1, (x, y) => (markAt(scene, x, y) === "?" ? fog : CLEAR), true);
}
