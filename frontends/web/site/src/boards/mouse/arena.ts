// Paints a micromouse's maze. A unit is half a cell, and y counts down from the top wall.

import type { MouseHue, MouseScene, Point } from "$generated/engine";

import { paintDisc } from "../shapes";

export const FLOOR = "#14121f";
export const UNSEEN_WALL = "#474263";
export const MARKED_WALL = "#ff6b66";
export const FINISH = "#ffcf4a";

const WALL_WIDTH = 0.22;
/** Text is left out where a cell has fewer pixels than this. */
const MIN_TEXT_CELL_PIXELS = 15;

const HUES: Record<MouseHue, string> = {
  black: "#000000",
  blue: "#4f7dff",
  grey: "#9a97ad",
  cyan: "#45d6e6",
  green: "#3ddc84",
  orange: "#ff9a3d",
  red: "#ff5c58",
  white: "#f4efe6",
  yellow: "#ffcf4a",
  violet: "#b07cff",
};

/** The top left corner of the cell with this index. */
function cornerOf(index: number, { cells }: MouseScene): Point {
  const row = Math.floor(index / cells.width);
  return { x: 2 * (index % cells.width), y: 2 * (cells.height - 1 - row) };
}

export function paintFloor(context: CanvasRenderingContext2D, scene: MouseScene): void {
  for (const { hue, isDark, cells } of scene.paints) {
    context.beginPath();
    for (const { x, y } of cells.map((cell) => cornerOf(cell, scene))) context.rect(x, y, 2, 2);
    context.fillStyle = HUES[hue] + (isDark ? "52" : "e0");
    context.fill();
  }

  // The finish is chequered, like a flag.
  context.beginPath();
  for (const cell of scene.finish) {
    const { x, y } = cornerOf(cell.y * scene.cells.width + cell.x, scene);
    for (let square = 0; square < 16; square++) {
      const [across, down] = [square % 4, Math.floor(square / 4)];
      if ((across + down) % 2 === 0) context.rect(x + across / 2, y + down / 2, 0.5, 0.5);
    }
  }
  context.fillStyle = `${FINISH}66`;
  context.fill();
}

export interface Walls {
  unseen: Path2D;
  marked: Path2D;
  /** The mouse has marked these, but there is no wall there. */
  mistaken: Path2D;
  posts: Path2D;
}

export function wallsOf(places: string, columns: number): Walls {
  const [unseen, marked, mistaken, posts] = [
    new Path2D(),
    new Path2D(),
    new Path2D(),
    new Path2D(),
  ];
  const paths: Record<string, Path2D> = { "#": unseen, M: marked, m: mistaken };
  const top = places.length / columns - 1;

  for (let place = 0; place < places.length; place++) {
    const [x, y] = [place % columns, top - Math.floor(place / columns)];
    const [across, down] = [x % 2, y % 2];
    if (!across && !down) {
      posts.rect(x - WALL_WIDTH / 2, y - WALL_WIDTH / 2, WALL_WIDTH, WALL_WIDTH);
    } else if (across !== down) {
      const path = paths[places.charAt(place)];
      path?.moveTo(x - across, y - down);
      path?.lineTo(x + across, y + down);
    }
  }
  return { unseen, marked, mistaken, posts };
}

export function paintWalls(context: CanvasRenderingContext2D, walls: Walls): void {
  context.fillStyle = context.strokeStyle = UNSEEN_WALL;
  context.lineWidth = WALL_WIDTH;
  context.fill(walls.posts);
  context.stroke(walls.unseen);

  context.strokeStyle = MARKED_WALL;
  context.setLineDash([0.25, 0.25]);
  context.stroke(walls.mistaken);
  context.setLineDash([]);
  context.lineCap = "round";
  context.lineWidth = WALL_WIDTH * 1.25;
  context.stroke(walls.marked);
}

/** `scale` is the pixels in a unit. */
export function paintTexts(
  context: CanvasRenderingContext2D,
  scene: MouseScene,
  scale: number,
): void {
  if (2 * scale < MIN_TEXT_CELL_PIXELS) return;
  const isLight = ({ hue, isDark }: MouseScene["paints"][number]): boolean =>
    !isDark && hue !== "black";
  const lightCells = new Set(scene.paints.filter(isLight).flatMap(({ cells }) => cells));

  // Browsers space tiny fonts badly, so text is drawn in pixels.
  context.save();
  context.scale(1 / scale, 1 / scale);
  context.font = `600 ${Math.max(0.68 * scale, 9)}px Figtree, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const [cell, text] of scene.texts.entries()) {
    const { x, y } = cornerOf(cell, scene);
    context.fillStyle = lightCells.has(cell) ? FLOOR : "#a9a3c4";
    context.fillText(text, (x + 1) * scale, (y + 1.04) * scale, 1.65 * scale);
  }
  context.restore();
}

/** `heading` is in eighths of a circle, clockwise from north. */
export function paintMouse(context: CanvasRenderingContext2D, at: Point, heading: number): void {
  const [fur, pink] = ["#f6f1ea", "#ff9fb8"];
  context.translate(at.x, at.y);

  const glow = context.createRadialGradient(0, 0, 0.3, 0, 0, 2.2);
  glow.addColorStop(0, `${FINISH}70`);
  glow.addColorStop(1, `${FINISH}00`);
  context.fillStyle = glow;
  context.fillRect(-2.2, -2.2, 4.4, 4.4);

  context.rotate((heading * Math.PI) / 4);
  context.strokeStyle = pink;
  context.lineWidth = 0.1;
  context.stroke(new Path2D("M0 .7c0 .35 .35 .25 .25 .6"));
  context.fillStyle = fur;
  context.fill(
    new Path2D("M0 -.92C.3 -.7 .56 -.1 .56 .24A.56 .56 0 0 1 -.56 .24C-.56 -.1 -.3 -.7 0 -.92"),
  );

  for (const side of [-1, 1]) {
    paintDisc(context, "#d9d0cb", { x: 0.43 * side, y: -0.14 }, 0.29);
    paintDisc(context, pink, { x: 0.44 * side, y: -0.16 }, 0.19);
    paintDisc(context, FLOOR, { x: 0.14 * side, y: -0.52 }, 0.07);
  }
  paintDisc(context, pink, { x: 0, y: -0.9 }, 0.1);
}
