// Turns fingers, pens and the mouse into strokes of paint, and into moves of the camera.

import type { Point } from "$generated/pacman";

import type { Camera } from "./camera.svelte";

export interface Dab {
  at: Point;
  isErasing: boolean;
  /** Whether it carries on a stroke. */
  isDrag: boolean;
}

/** A finger paints once it has moved this many pixels or has lifted. It may yet begin a pinch. */
const SLOP = 8;
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

interface Stroke {
  start: Point;
  isErasing: boolean;
  /** The cell that was painted last. */
  last?: Point;
}

export function placeOf(event: MouseEvent): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export class Gestures {
  readonly #camera: Camera;
  readonly #paint: (dab: Dab) => void;
  /** The place of each pointer that is down. Unless there is a stroke, they move the camera. */
  readonly #pointers = new Map<number, Point>();
  #stroke?: Stroke;

  constructor(camera: Camera, paint: (dab: Dab) => void) {
    this.#camera = camera;
    this.#paint = paint;
  }

  /** Whether `place` is on the map, or is a near miss. */
  isOnMap(place: Point): boolean {
    return distance(this.#camera.pointAt(place), this.#camera.nearestCell(place)) < 1;
  }

  down(event: PointerEvent, isPanning: boolean): void {
    const place = placeOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, place);

    const paints = this.#pointers.size === 1 && !isPanning && event.button !== MIDDLE_BUTTON;
    const stroke = { start: place, isErasing: event.button === RIGHT_BUTTON };
    this.#stroke = paints && this.isOnMap(place) ? stroke : undefined;
    if (event.pointerType !== "touch") this.#paintTo(place);
  }

  move(event: PointerEvent): void {
    const [before, place] = [this.#pointers.get(event.pointerId), placeOf(event)];
    if (!before) return;
    this.#pointers.set(event.pointerId, place);

    if (!this.#stroke) return this.#moveCamera(event.pointerId, before, place);
    if (!this.#stroke.last && distance(this.#stroke.start, place) < SLOP) return;
    if (!this.#stroke.last) this.#paintTo(this.#stroke.start);
    this.#paintTo(place);
  }

  up(event: PointerEvent): void {
    const isTap = event.type === "pointerup" && !this.#stroke?.last;
    if (isTap && this.#stroke) this.#paintTo(this.#stroke.start);
    this.#stroke = undefined;
    this.#pointers.delete(event.pointerId);
  }

  /** The wheel scrolls a map that is zoomed. With Ctrl, as in a touchpad's pinch, it zooms. */
  wheel(event: WheelEvent): void {
    if (event.ctrlKey) {
      const amount = Math.max(-30, Math.min(event.deltaY, 30));
      this.#camera.zoomBy(Math.exp(-amount / 100), placeOf(event));
    } else if (this.#camera.isZoomed) {
      this.#camera.pan(-event.deltaX, -event.deltaY);
    } else {
      return;
    }
    event.preventDefault();
  }

  #paintTo(place: Point): void {
    const [stroke, at] = [this.#stroke, this.#camera.nearestCell(place)];
    if (!stroke || (stroke.last && distance(stroke.last, at) === 0)) return;
    this.#paint({ at, isErasing: stroke.isErasing, isDrag: stroke.last !== undefined });
    stroke.last = at;
  }

  /** One pointer drags the map. Two also zoom it, as they spread or close. */
  #moveCamera(id: number, before: Point, place: Point): void {
    const [, other] = [...this.#pointers].find(([each]) => each !== id) ?? [];
    if (!other) return this.#camera.pan(place.x - before.x, place.y - before.y);

    const middle = { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 };
    const spread = (from: Point): number => Math.max(1, distance(from, other));
    this.#camera.zoomBy(spread(place) / spread(before), middle);
    this.#camera.pan((place.x - before.x) / 2, (place.y - before.y) / 2);
  }
}
