// Moves a walker smoothly along its line, so that it rounds each corner and never crosses a wall.

import { onDestroy, untrack } from "svelte";
import { prefersReducedMotion } from "svelte/motion";

import type { Point } from "$generated/engine";

/** In each second, the walker covers this many times the distance that it is behind. */
const EAGERNESS = 13;
const MIN_TILES_A_SECOND = 12;
/** A line that shrinks to its start from farther than this is taken to be a new game. */
const MAX_TILES_WOUND_BACK = 6;

/** The index of the last tile that two lines share from their start, or -1. */
function lastShared(one: Point[], other: Point[]): number {
  const parting = one.findIndex(({ x, y }, index) => x !== other[index]?.x || y !== other[index].y);
  return (parting === -1 ? one.length : parting) - 1;
}

export class Glide {
  /** The line that the walker is on, and how many tiles along it. */
  #tiles = $state.raw<Point[]>([]);
  #along = $state(0);
  #wanted: Point[] = [];
  #frame: number | null = null;

  /** Where the walker is, unless there is no line. */
  readonly head: Point | undefined = $derived.by(() => {
    const from = this.#tiles[Math.floor(this.#along)];
    const to = this.#tiles[Math.ceil(this.#along)];
    const share = this.#along % 1;
    if (!from || !to) return undefined;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });

  /** The line as far as the walker. */
  readonly line: Point[] = $derived(
    this.head ? [...this.#tiles.slice(0, Math.ceil(this.#along)), this.head] : [],
  );

  constructor() {
    onDestroy(() => this.#frame !== null && cancelAnimationFrame(this.#frame));
  }

  /** Sets off for the end of `line`. */
  follow(line: Point[]): void {
    untrack(() => {
      this.#wanted = line;
      const isNew =
        lastShared(this.#tiles, line) < 0 ||
        (line.length === 1 && this.#along > MAX_TILES_WOUND_BACK);

      if (isNew || prefersReducedMotion.current) {
        [this.#tiles, this.#along] = [line, Math.max(0, line.length - 1)];
      } else if (this.#frame === null) {
        this.#move(performance.now(), 1 / 60);
      }
    });
  }

  #move(now: number, seconds: number): void {
    // The walker backs up to where the two lines part, and then takes the new one.
    const fork = lastShared(this.#tiles, this.#wanted);
    const end = this.#wanted.length - 1;
    const back = Math.max(0, this.#along - fork);
    const behind = back + end - Math.min(fork, this.#along);
    const distance = Math.max(MIN_TILES_A_SECOND, behind * EAGERNESS) * seconds;

    if (distance < back) {
      this.#along -= distance;
    } else {
      this.#along = Math.max(0, Math.min(end, this.#along - 2 * back + distance));
      this.#tiles = this.#wanted;
    }

    const goOn = (next: number): void => this.#move(next, Math.max(0, next - now) / 1000);
    this.#frame = distance < behind ? requestAnimationFrame(goOn) : null;
  }
}
