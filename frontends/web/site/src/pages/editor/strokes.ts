// Turns fingers, pens and the mouse into strokes of paint, and into moves of the camera.

import type { Point } from "$generated/pacman";
import type { Camera } from "$src/boards/camera.svelte";
import { distance, followPointers, placeIn, TAP_SLOP } from "$src/boards/gestures";

export interface Dab {
  at: Point;
  isErasing: boolean;
  /** Whether it carries on a stroke. */
  isDrag: boolean;
}

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

interface Stroke {
  start: Point;
  isErasing: boolean;
  /** The cell that was painted last. */
  last?: Point;
}

function placeOf(event: MouseEvent): Point {
  return placeIn(event.currentTarget as Element, event);
}

export class Strokes {
  readonly #camera: Camera;
  readonly #paint: (dab: Dab) => void;
  /** The place of each pointer that is down. Unless there is a stroke, they move the camera. */
  readonly #pointers = new Map<number, Point>();
  #stroke?: Stroke;

  constructor(camera: Camera, paint: (dab: Dab) => void) {
    this.#camera = camera;
    this.#paint = paint;
  }

  /** The cell under the pointer, if it is on the map or is a near miss. */
  cellUnder(event: MouseEvent): Point | undefined {
    const place = placeOf(event);
    const cell = this.#nearestCell(place);
    return distance([this.#camera.toWorld(place), cell]) < 1 ? cell : undefined;
  }

  down(event: PointerEvent, isPanning: boolean): void {
    const place = placeOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, place);

    const paints = this.#pointers.size === 1 && !isPanning && event.button !== MIDDLE_BUTTON;
    const stroke = { start: place, isErasing: event.button === RIGHT_BUTTON };
    this.#stroke = paints && this.cellUnder(event) ? stroke : undefined;
    // A finger paints only once it has moved or lifted, since it may yet begin a pinch.
    if (event.pointerType !== "touch") this.#paintTo(place);
  }

  move(event: PointerEvent): void {
    if (!this.#pointers.has(event.pointerId)) return;
    const [before, place] = [[...this.#pointers.values()], placeOf(event)];
    this.#pointers.set(event.pointerId, place);

    if (!this.#stroke) return followPointers(this.#camera, before, [...this.#pointers.values()]);
    if (!this.#stroke.last && distance([this.#stroke.start, place]) < TAP_SLOP) return;
    if (!this.#stroke.last) this.#paintTo(this.#stroke.start);
    this.#paintTo(place);
  }

  up(event: PointerEvent): void {
    const isTap = event.type === "pointerup" && !this.#stroke?.last;
    if (isTap && this.#stroke) this.#paintTo(this.#stroke.start);
    this.#stroke = undefined;
    this.#pointers.delete(event.pointerId);
  }

  #nearestCell(place: Point): Point {
    const { x, y } = this.#camera.inside(this.#camera.toWorld(place));
    return { x: Math.round(x), y: Math.round(y) };
  }

  #paintTo(place: Point): void {
    const [stroke, at] = [this.#stroke, this.#nearestCell(place)];
    if (!stroke || (stroke.last && distance([stroke.last, at]) === 0)) return;
    this.#paint({ at, isErasing: stroke.isErasing, isDrag: stroke.last !== undefined });
    stroke.last = at;
  }
}
