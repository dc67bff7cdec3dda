// Which part of a maze, a map or a picture is on the screen. It measures the world in tiles or in
// the picture's pixels, and whole numbers are their middles.

import { untrack } from "svelte";

import type { Point, Size } from "$generated/engine";

/** A rectangle of the world. Both corners are inside it. */
export interface Area {
  first: Point;
  last: Point;
}

/** With fewer pixels than this for each tile, a maze is too small to walk in. */
const MIN_WALKING_SCALE = 9;
const CLOSE_SCALE = 17;
const MAX_SCALE = 64;
const ZOOM_STEP = 1.7;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export class Camera {
  #world = $state.raw<Size>({ width: 1, height: 1 });
  #screen = $state.raw<Size>({ width: 0, height: 0 });
  #wantsClose = $state(false);
  #chosenScale = $state<number | null>(null);
  #wantedCentre = $state.raw<Point>({ x: 0, y: 0 });

  readonly #margin = $derived(clamp(Math.min(this.#screen.width, this.#screen.height) / 40, 6, 24));

  /** The scale at which the whole world just fits. */
  readonly #wholeScale = $derived.by(() => {
    const fit = (side: keyof Size): number =>
      Math.max(1, this.#screen[side] - 2 * this.#margin) / this.#world[side];
    return Math.min(fit("width"), fit("height"));
  });

  /** Whether the tiles are too small to walk on when they all show. */
  readonly isCrowded = $derived(this.#wholeScale < MIN_WALKING_SCALE);

  /** Pixels of the screen for each unit of the world. */
  readonly scale = $derived.by(() => {
    const isClose = this.#wantsClose && this.isCrowded;
    return Math.max(this.#wholeScale, this.#chosenScale ?? (isClose ? CLOSE_SCALE : 0));
  });

  readonly #largestScale = $derived(Math.max(MAX_SCALE, 2 * this.#wholeScale));
  readonly canZoomIn = $derived(this.scale < this.#largestScale);
  readonly showsAll = $derived(this.scale <= this.#wholeScale);

  /** The middle of the screen, which is never so far out that the world leaves a gap. */
  readonly centre: Point = $derived.by(() => {
    const along = (wanted: number, side: keyof Size): number => {
      const middle = (this.#world[side] - 1) / 2;
      const spare = this.#world[side] - (this.#screen[side] - 2 * this.#margin) / this.scale;
      const reach = Math.max(0, spare / 2);
      return clamp(wanted, middle - reach, middle + reach);
    };
    return { x: along(this.#wantedCentre.x, "width"), y: along(this.#wantedCentre.y, "height") };
  });

  /** Where on the screen the world's 0,0 is. */
  readonly origin: Point = $derived({
    x: this.#screen.width / 2 - this.centre.x * this.scale,
    y: this.#screen.height / 2 - this.centre.y * this.scale,
  });

  /** The tiles that are at least partly on the screen, and a few more. */
  get sight(): Area {
    const first = this.toWorld({ x: 0, y: 0 });
    const last = this.toWorld({ x: this.#screen.width, y: this.#screen.height });
    const tile = (place: Point, more: number): Point =>
      this.inside({ x: Math.round(place.x) + more, y: Math.round(place.y) + more });
    return { first: tile(first, -2), last: tile(last, 2) };
  }

  /** Says what is being looked at, and on what. A world of another size is seen afresh. */
  frame(world: Size, screen: Size, wantsClose = false): void {
    untrack(() => {
      if (world.width !== this.#world.width || world.height !== this.#world.height) {
        [this.#world, this.#chosenScale] = [world, null];
      }
      if (screen.width !== this.#screen.width || screen.height !== this.#screen.height) {
        this.#screen = screen;
      }
      this.#wantsClose = wantsClose;
    });
  }

  /** The nearest place to `place` that is in the world. */
  inside({ x, y }: Point): Point {
    return { x: clamp(x, 0, this.#world.width - 1), y: clamp(y, 0, this.#world.height - 1) };
  }

  toWorld({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  /** Moves the world by this many pixels of the screen. */
  pan(across: number, down: number): void {
    const { centre, scale } = this;
    this.#wantedCentre = { x: centre.x - across / scale, y: centre.y - down / scale };
  }

  /** Zooms in by `factor`, while the world's `pivot` stays where it is on the screen. */
  zoom(factor: number, pivot: Point = this.centre): void {
    const before = this.toScreen(pivot);
    const scale = Math.min(this.scale * factor, this.#largestScale);
    this.#chosenScale = scale > this.#wholeScale ? scale : 0;

    const after = this.toScreen(pivot);
    this.pan(before.x - after.x, before.y - after.y);
  }

  zoomIn(): void {
    this.zoom(ZOOM_STEP);
  }

  zoomOut(): void {
    this.zoom(1 / ZOOM_STEP);
  }

  showAll(): void {
    this.zoom(0);
  }

  /** Moves just far enough to keep `place` in the middle part of the screen. */
  keepInSight(place: Point): void {
    const along = (centre: number, at: number, side: keyof Size): number => {
      const slack = this.#screen[side] / this.scale / 6;
      return clamp(centre, at - slack, at + slack);
    };
    const { x, y } = this.centre;
    this.#wantedCentre = { x: along(x, place.x, "width"), y: along(y, place.y, "height") };
  }
}
