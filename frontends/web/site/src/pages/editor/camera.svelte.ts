// Which part of the map is in sight. A place is in CSS pixels from the board's top left corner.

import type { Point, Size } from "$generated/pacman";
import type { Region } from "$src/boards/pacman/geometry";

const MAX_CELL_PIXELS = 96;
const ZOOM_STEP = 1.6;
/** The room that is left around the map, in pixels. */
const PADDING = 8;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export class Camera {
  /** The board's size, in pixels. */
  room: Size = $state({ width: 0, height: 0 });
  /** At 1, the whole map is in sight. */
  #zoom = $state(1);
  /** How far the middle of the board is from the middle of the map, in cells. */
  #shift: Point = $state.raw({ x: 0, y: 0 });
  readonly #mapSize: () => Size;

  constructor(mapSize: () => Size) {
    this.#mapSize = mapSize;
  }

  /** The width of a cell, in pixels. */
  get cell(): number {
    return Math.min(this.#wholeCell * this.#zoom, this.#largestCell);
  }

  get canZoomIn(): boolean {
    return this.cell < this.#largestCell;
  }

  get isZoomed(): boolean {
    return this.#zoom > 1.001;
  }

  /** The place of the middle of the map's top left cell. */
  get origin(): Point {
    const [{ width, height }, shift] = [this.#mapSize(), this.#limited(this.#shift)];
    return {
      x: this.room.width / 2 - ((width - 1) / 2 + shift.x) * this.cell,
      y: this.room.height / 2 - ((height - 1) / 2 + shift.y) * this.cell,
    };
  }

  get inSight(): Region {
    const first = this.pointAt({ x: 0, y: 0 });
    const last = this.pointAt({ x: this.room.width, y: this.room.height });
    return { left: first.x, top: first.y, right: last.x + 1, bottom: last.y + 1 };
  }

  /** The point of the map at a place, in cells. It may be between cells, or off the map. */
  pointAt({ x, y }: Point): Point {
    const { origin, cell } = this;
    return { x: (x - origin.x) / cell, y: (y - origin.y) / cell };
  }

  nearestCell(place: Point): Point {
    const [{ x, y }, { width, height }] = [this.pointAt(place), this.#mapSize()];
    return { x: clamp(Math.round(x), 0, width - 1), y: clamp(Math.round(y), 0, height - 1) };
  }

  placeOf({ x, y }: Point): Point {
    const { origin, cell } = this;
    return { x: origin.x + x * cell, y: origin.y + y * cell };
  }

  showAll(): void {
    this.#zoom = 1;
  }

  zoomIn(): void {
    this.zoomBy(ZOOM_STEP);
  }

  zoomOut(): void {
    this.zoomBy(1 / ZOOM_STEP);
  }

  /** Moves the map by this many pixels. */
  pan(across: number, down: number): void {
    const { x, y } = this.#limited(this.#shift);
    this.#shift = this.#limited({ x: x - across / this.cell, y: y - down / this.cell });
  }

  /** Zooms so that whatever is at `place` stays there. */
  zoomBy(factor: number, place = { x: this.room.width / 2, y: this.room.height / 2 }): void {
    const fixed = this.pointAt(place);
    this.#zoom = clamp(this.#zoom * factor, 1, this.#largestCell / this.#wholeCell);
    const moved = this.placeOf(fixed);
    this.pan(place.x - moved.x, place.y - moved.y);
  }

  /** Moves the map just enough to show `cell` and its neighbours. */
  reveal(cell: Point): void {
    const [{ x, y }, margin] = [this.placeOf(cell), 1.5 * this.cell];
    this.pan(
      clamp(x, margin, this.room.width - margin) - x,
      clamp(y, margin, this.room.height - margin) - y,
    );
  }

  get #largestCell(): number {
    return Math.max(MAX_CELL_PIXELS, this.room.height / 12);
  }

  get #wholeCell(): number {
    const { width, height } = this.#mapSize();
    const across = (this.room.width - 2 * PADDING) / width;
    const down = (this.room.height - 2 * PADDING) / height;
    return clamp(Math.min(across, down), 0.1, this.#largestCell);
  }

  /** The nearest shift that leaves no more than the padding beyond an edge of the map. */
  #limited({ x, y }: Point): Point {
    const { width, height } = this.#mapSize();
    const limit = (shift: number, cells: number, pixels: number): number => {
      const slack = Math.max(0, cells - (pixels - 2 * PADDING) / this.cell) / 2;
      return clamp(shift, -slack, slack);
    };
    return { x: limit(x, width, this.room.width), y: limit(y, height, this.room.height) };
  }
}
