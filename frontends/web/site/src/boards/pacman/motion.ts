// The game moves sixty times a second, and a screen may be drawn at any rate. So that the motion is
// even, actors are drawn a fraction of a tick in the past, between two scenes.

import type { PacmanActor, PacmanScene } from "$generated/engine";

/** A longer gap between two scenes is a jump, as when a replay seeks. */
const MAX_GAP_TICKS = 8;
/** A longer step than this, in cells, is a jump too, as through a tunnel. */
const MAX_STEP = 1.5;

export class Motion {
  #earlier: PacmanScene | undefined;
  #latest: PacmanScene | undefined;

  /** Returns `scene` with its actors where they should be drawn now. */
  smooth(scene: PacmanScene): PacmanScene {
    if (scene.tick !== this.#latest?.tick) {
      this.#earlier = this.#latest;
    }
    this.#latest = scene;

    const earlier = this.#earlier;
    const gap = scene.tick - (earlier?.tick ?? scene.tick);
    if (!earlier || gap <= 0 || gap > MAX_GAP_TICKS) {
      return scene;
    }

    const back = (1 - scene.tickFraction) / gap;
    return {
      ...scene,
      pacman: between(scene.pacman, earlier.pacman, back),
      ghosts: scene.ghosts.map((ghost, index) => between(ghost, earlier.ghosts.at(index), back)),
    };
  }
}

function between(now: PacmanActor, before: PacmanActor | undefined, back: number): PacmanActor {
  if (!before || Math.hypot(now.x - before.x, now.y - before.y) > MAX_STEP) {
    return now;
  }
  return { ...now, x: now.x + back * (before.x - now.x), y: now.y + back * (before.y - now.y) };
}

/** Tells how long something has been in the scene. */
export class Age {
  #what: string | undefined;
  #since = 0;

  /** The ticks for which `what` has been the same. It must be asked in every frame. */
  of(what: string | undefined, time: number): number {
    if (what !== this.#what || time < this.#since) {
      this.#what = what;
      this.#since = time;
    }
    return time - this.#since;
  }
}
