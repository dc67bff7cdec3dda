// Paints where each ghost is heading, and the way that it would take.

import type { GhostAim, GhostName, Point } from "$generated/engine";

import { STEPS } from "../shapes";
import { addCircle, type Canvas } from "./geometry";
import { GHOST_COLOURS } from "./palette";

/** Each ghost has a lane and a ring of its own, so that shared routes and targets all show. */
const LANES: Record<GhostName, number> = { blinky: -0.1, pinky: 0.1, inky: -0.3, clyde: 0.3 };
const RINGS: Record<GhostName, number> = { blinky: 0.85, pinky: 0.7, inky: 0.55, clyde: 1 };

export function paintAims(canvas: Canvas, aims: GhostAim[]): void {
  canvas.save();
  canvas.lineCap = canvas.lineJoin = "round";
  canvas.lineWidth = 0.11;

  for (const { name, route, target } of aims) {
    canvas.beginPath();
    addRoute(canvas, route, LANES[name]);
    addTarget(canvas, target, RINGS[name]);
    canvas.strokeStyle = GHOST_COLOURS[name];
    canvas.stroke();
  }
  canvas.restore();
}

function addRoute(canvas: Canvas, route: Point[], lane: number): void {
  route.forEach(({ x, y }, index) => {
    // The line breaks where the route goes through a tunnel.
    const previous = route[index - 1];
    if (previous && Math.hypot(x - previous.x, y - previous.y) <= 1) {
      canvas.lineTo(x + lane, y + lane);
    } else {
      canvas.moveTo(x + lane, y + lane);
    }
  });
}

function addTarget(canvas: Canvas, { x, y }: Point, radius: number): void {
  addCircle(canvas, x, y, radius);
  for (const step of Object.values(STEPS)) {
    canvas.moveTo(x + step.x * (radius - 0.22), y + step.y * (radius - 0.22));
    canvas.lineTo(x + step.x * (radius + 0.12), y + step.y * (radius + 0.12));
  }
}
