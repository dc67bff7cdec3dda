import { cubicInOut } from "svelte/easing";
import { prefersReducedMotion, Tween } from "svelte/motion";

import type { Point } from "$generated/engine";

const MILLISECONDS = 900;

/** Draws a route out from its start when it first appears. It returns the part to show now. */
export function revealed(route: () => Point[]): () => Point[] {
  const hasRoute = $derived(route().length > 0);
  const share = new Tween(0, {
    duration: (_, to) => (prefersReducedMotion.current ? 0 : MILLISECONDS * to),
    easing: cubicInOut,
  });
  $effect(() => {
    share.target = Number(hasRoute);
  });
  return () => route().slice(0, Math.ceil(share.current * route().length));
}
