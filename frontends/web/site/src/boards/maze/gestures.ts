// Turns fingers, a mouse and its wheel into taps, drags and moves of the camera.

import { on } from "svelte/events";

import type { Point } from "$generated/engine";

import type { Camera } from "./camera.svelte";

/** A finger that moves less than this many pixels is tapping. */
const TAP_SLOP = 7;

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

function distance([one, other = one]: Point[]): number {
  return one && other ? Math.hypot(one.x - other.x, one.y - other.y) : 0;
}

/** Listens on `element`, until the function that it returns is called. */
export function listen(element: HTMLElement, camera: Camera, handlers: Handlers): () => void {
  const pointers = new Map<number, Point>();
  let gesture: "tap" | "drag" | "camera" = "tap";

  function placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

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
    const after = [...pointers.set(event.pointerId, to).values()];
    const [was, is] = [middleOf(before), middleOf(after)];
    if (distance(before) > 0) camera.zoom(distance(after) / distance(before), camera.toWorld(was));
    camera.pan(is.x - was.x, is.y - was.y);
  }

  function release(event: PointerEvent): void {
    const isTap = pointers.delete(event.pointerId) && gesture === "tap";
    if (isTap && event.type === "pointerup") handlers.ontap?.(camera.toWorld(placeOf(event)));
  }

  function turnWheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel, with Ctrl held.
    const turn = Math.min(Math.max(event.deltaY * (event.ctrlKey ? 5 : 1), -120), 120);
    camera.zoom(2 ** (-turn / 300), camera.toWorld(placeOf(event)));
  }

  const listeners = [
    on(element, "pointerdown", press),
    on(element, "pointermove", move),
    on(element, "pointerup", release),
    on(element, "pointercancel", release),
    on(element, "wheel", turnWheel, { passive: false }),
  ];
  return () => listeners.forEach((stop) => stop());
}
