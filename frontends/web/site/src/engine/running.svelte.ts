// The site's one game loop. It tells a game how much time has passed, and sleeps until the game
// next changes by itself.

import { onDestroy, untrack } from "svelte";

import { report } from "../shell/notices.svelte";
import { isCovered } from "../ui/cover.svelte";
import { crash } from "./crash.svelte";

/** A wait shorter than this is left to the screen's own frames. */
const FRAME_WAIT_MILLISECONDS = 40;

/** What the bridge's games have in common. A game leaves out what it does not need. */
export interface Game {
  view(): unknown;
  advance?(milliseconds: number): void;
  wakeAfter?(): number | undefined;
  /** Called when the game goes out of sight. */
  pause?(): void;
  close?(): void;
  free(): void;
}

type View<G extends Game> = ReturnType<G["view"]>;

/** Runs a game for as long as the component that made it lives, and then closes it. */
export class Running<G extends Game> {
  #game: G;
  #view: View<G>;
  /** When the game was last told the time. It is null while time stands still. */
  #lastTime: number | null = null;
  #cancelWaking = (): void => {};
  #isClosed = false;

  constructor(game: G) {
    this.#game = game;
    this.#view = $state.raw(game.view() as View<G>);

    // Time stands still while the tab is hidden, or a dialog covers the game.
    $effect(() => {
      const isVisible = !isCovered();
      untrack(() => {
        this.act((game) => isVisible || game.pause?.());
        this.#lastTime = isVisible ? performance.now() : null;
        this.#sleep();
      });
    });

    onDestroy(() => {
      this.#isClosed = true;
      this.#cancelWaking();
      finish(this.#game);
    });
  }

  get view(): View<G> {
    return this.#view;
  }

  /** The game, for questions. Changes go through `act`. */
  get game(): G {
    return this.#game;
  }

  /** Lets `change` act on the game, and brings the view up to date. An error becomes a notice. */
  act<Result>(change: (game: G) => Result): Result | undefined {
    return this.#update(performance.now(), change);
  }

  /** Closes the game, and runs `next` in its place. */
  replace(next: G): void {
    if (this.#isClosed) return next.free();
    finish(this.#game);
    this.#game = next;
    if (this.#lastTime !== null) this.#lastTime = performance.now();
    this.act(() => {});
  }

  #update<Result>(now: number, change?: (game: G) => Result): Result | undefined {
    if (this.#isClosed || crash.message) return undefined;

    if (this.#lastTime !== null && now > this.#lastTime) {
      this.#game.advance?.(now - this.#lastTime);
      this.#lastTime = now;
    }
    try {
      return change?.(this.#game);
    } catch (error) {
      report(error);
      return undefined;
    } finally {
      this.#view = this.#game.view() as View<G>;
      this.#sleep();
    }
  }

  #sleep(): void {
    this.#cancelWaking();
    const wait = this.#lastTime === null ? undefined : this.#game.wakeAfter?.();
    if (wait === undefined) return;

    if (wait < FRAME_WAIT_MILLISECONDS) {
      const frame = requestAnimationFrame((now) => this.#update(now));
      this.#cancelWaking = () => cancelAnimationFrame(frame);
    } else {
      const timer = setTimeout(() => this.#update(performance.now()), Math.ceil(wait));
      this.#cancelWaking = () => clearTimeout(timer);
    }
  }
}

function finish(game: Game): void {
  if (crash.message) return;
  try {
    game.close?.();
  } catch (error) {
    report(error);
  }
  // The component's other clean-ups may still ask the game for a snapshot.
  queueMicrotask(() => game.free());
}
