// A maze's colours. As on a solved picture, the start is green, the goal red and the route blue.

export const LIGHT = {
  floor: "#fffdf8",
  wall: "#17484c",
  /** A cell that has not been dug out yet. */
  rock: "#c4dfd7",
  fog: "#c5d5d6",
  visited: "#ffdfb4",
  frontier: "#c23ad6",
  abandoned: "#e2dfe4",
  line: "#ff9147",
  walker: "#ffb52e",
  route: "#1e6eff",
  hint: "#7a52e8",
  start: "#00a846",
  goal: "#e8283a",
};

export type Palette = typeof LIGHT;

export const DARK: Palette = {
  floor: "#1e1a2c",
  wall: "#7bd8c5",
  rock: "#28434c",
  fog: "#37354d",
  visited: "#6e482f",
  frontier: "#f08cff",
  abandoned: "#353048",
  line: "#ff9147",
  walker: "#ffcf4a",
  route: "#62a4ff",
  hint: "#c4adff",
  start: "#35d07a",
  goal: "#ff5f6d",
};

/** The heat map, from the start to the farthest tile. */
export const HEAT = ["#fff2ad", "#ffc25c", "#f7806a", "#c766b4", "#7b78e0"];

/** The colours of the sets A, B, C and so on. They are light, since walls are drawn over them. */
export const SETS =
  "#f79c9c #f9bd85 #f3dd7c #c6e584 #8fdca4 #7fdfd2 #8fd0f7 #a0b3fb #c3a6f7 #eba2eb #f9bfd6 #d9c4a6".split(
    " ",
  );

/** What painting needs. The context is scaled so that a tile is one unit wide. */
export interface Brush {
  context: CanvasRenderingContext2D;
  palette: Palette;
  /** CSS pixels for each tile. */
  scale: number;
  pixelRatio: number;
  /** The width of a passage, in tiles. */
  passage: number;
}
