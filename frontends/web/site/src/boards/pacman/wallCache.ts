// Keeps painted walls as square tiles. A huge level is painted only where the camera goes.

import type { PacmanShape } from "$generated/engine";

import { forEachCell, type Canvas, type Region } from "./geometry";
import type { WallColours } from "./palette";
import { paintWalls } from "./walls";

const TILE_PIXELS = 384;
/** The tiles start this many cells before the first cell, to leave room for the glow. */
const MARGIN = 1;

export class WallCache {
  /** The tile that was used longest ago comes first. */
  readonly #tiles = new Map<string, HTMLCanvasElement>();

  constructor(
    readonly shape: PacmanShape,
    readonly colours: WallColours,
    /** The width of a cell, in the screen's own pixels. */
    readonly cellPixels: number,
  ) {}

  /** Copies the walls in `region` to a canvas that is scaled to cells. */
  paint(canvas: Canvas, region: Region): void {
    const side = TILE_PIXELS / this.cellPixels;
    const tiles = {
      left: Math.max(0, Math.floor((region.left + MARGIN) / side)),
      top: Math.max(0, Math.floor((region.top + MARGIN) / side)),
      right: (Math.min(region.right, this.shape.width) + MARGIN) / side,
      bottom: (Math.min(region.bottom, this.shape.height) + MARGIN) / side,
    };

    // Each tile is put on whole pixels, or there would be faint seams between them.
    canvas.save();
    canvas.translate(-MARGIN, -MARGIN);
    canvas.scale(1 / this.cellPixels, 1 / this.cellPixels);
    const { a, b, c, d, e, f } = canvas.getTransform();
    canvas.setTransform(new DOMMatrix([a, b, c, d, e, f].map(Math.round)));

    let shown = 0;
    forEachCell(tiles, (x, y) => {
      canvas.drawImage(this.#tile(x, y), x * TILE_PIXELS, y * TILE_PIXELS);
      shown += 1;
    });
    canvas.restore();

    for (const key of [...this.#tiles.keys()].slice(0, -3 * shown)) {
      this.#tiles.delete(key);
    }
  }

  #tile(x: number, y: number): HTMLCanvasElement {
    const key = `${x},${y}`;
    const tile = this.#tiles.get(key) ?? this.#newTile(x, y);
    this.#tiles.delete(key);
    this.#tiles.set(key, tile);
    return tile;
  }

  #newTile(x: number, y: number): HTMLCanvasElement {
    const tile = document.createElement("canvas");
    tile.width = tile.height = TILE_PIXELS;

    const side = TILE_PIXELS / this.cellPixels;
    const [left, top] = [x * side - MARGIN, y * side - MARGIN];
    const canvas = tile.getContext("2d");
    if (canvas) {
      canvas.scale(this.cellPixels, this.cellPixels);
      canvas.translate(-left, -top);
      const region = { left, top, right: left + side, bottom: top + side };
      paintWalls(canvas, this.shape, this.colours, region);
    }
    return tile;
  }
}
