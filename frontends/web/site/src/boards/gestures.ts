// Turns fingers, a mouse and its wheel into taps, drags and moves of the camera.

import { on } from "svelte/events";

import type { Point } from "$generated/engine";
import { preventFling } from "$src/ui/touch";

import type { Camera } from "./camera.svelte";

/** A finger that moves less than this many pixels is tapping. */
export const TAP_SLOP = 7;

/** Each is given a place in the camera's world. */
export interface Handlers {
  ontap?: (place: Point) => void;
  /** Without this, one finger moves the camera, as two always do. */
  ondrag?: (place: Point) => void;
}

function middleOf(points: Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

export function distance([one, other = one]: Point[]): number {
  return one && other ? Math.hypot(one.x - other.x, one.y - other.y) : 0;
}

/** Where `event` happened, in pixels from the top left corner of `element`. */
export function placeIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** One pointer drags the world. Two also zoom it, as they spread or close. */
export function followPointers(camera: Camera, before: Point[], after: Point[]): void {
  const [was, is] = [middleOf(before), middleOf(after)];
  if (distance(before) > 0) camera.zoom(distance(after) / distance(before), camera.toWorld(was));
  camera.pan(is.x - was.x, is.y - was.y);
}

/** Zooms as the wheel turns over `element`, until the function that it returns is called. */
export function zoomByWheel(element: HTMLElement, camera: Camera): () => void {
  function turn(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel, with Ctrl held.
    const amount = Math.min(Math.max(event.deltaY * (event.ctrlKey ? 5 : 1), -120), 120);
    camera.zoom(2 ** (-amount / 300), camera.toWorld(placeIn(element, event)));
  }
  return on(element, "wheel", turn, { passive: false });
}

/** Listens on `element`, until the function that it returns is called. */
export function listen(element: HTMLElement, camera: Camera, handlers: Handlers): () => void {
  const pointers = new Map<number, Point>();
  let gesture: "tap" | "drag" | "camera" = "tap";
  const placeOf = (event: MouseEvent): Point => placeIn(element, event);

  function press(event: PointerEvent): void {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    gesture = pointers.size === 1 && event.button === 0 ? "tap" : "camera";
  }

  function move(event: PointerEvent): void {
    const [from, to] = [pointers.get(event.pointerId), placeOf(event)];
    if (!from || (gesture === "tap" && distance([from, to]) < TAP_SLOP)) return;
    if (gesture === "tap") gesture = handlers.ondrag ? "drag" : "camera";

    if (gesture === "drag") {
      // A quick finger passes several corners between two frames.
      const path = event.getCoalescedEvents?.() ?? [];
      const places = [...path.slice(0, -1), event].map((each) => camera.toWorld(placeOf(each)));
      return places.forEach((place) => handlers.ondrag?.(place));
    }

    const before = [...pointers.values()];
    followPointers(camera, before, [...pointers.set(event.pointerId, to).values()]);
  }

  function release(event: PointerEvent): void {
    const isTap = pointers.delete(event.pointerId) && gesture === "tap";
    if (isTap && event.type === "pointerup") handlers.ontap?.(camera.toWorld(placeOf(event)));
  }

  const listeners = [
    on(element, "pointerdown", press),
    on(element, "pointermove", move),
    on(element, "pointerup", release),
    on(element, "pointercancel", release),
    zoomByWheel(element, camera),
    preventFling(element, () => gesture === "drag" || (gesture === "camera" && !camera.showsAll)),
  ];
  return () => listeners.forEach((stop) => stop());
}
