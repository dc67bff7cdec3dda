// Turns what happens in a game into sound.

import { onMount } from "svelte";
import { on } from "svelte/events";

import type { PacmanMood, PacmanSounds } from "$generated/pacman";
import { Setting } from "$src/storage/setting.svelte";

import { play, wake } from "./synth";
import { beat, CUES, GAME_OVER, LOOPS, pellet, READY } from "./tunes";

const sound = new Setting("pacman-sound", ["on", "off"]);

export function isMuted(): boolean {
  return sound.value === "off";
}

export function toggleMute(): void {
  sound.value = isMuted() ? "on" : "off";
  wakeUnlessMuted();
}

function wakeUnlessMuted(): void {
  if (!isMuted()) wake();
}

/** Readies the sound at the player's taps and keys, for as long as the calling component lives. */
export function prepareSound(): void {
  onMount(() => {
    if (navigator.userActivation?.hasBeenActive) wakeUnlessMuted();
    const listeners = ["pointerup", "touchend", "keydown"].map((event) =>
      on(window, event, wakeUnlessMuted, { capture: true }),
    );
    return () => listeners.forEach((stop) => stop());
  });
}

export class Speaker {
  #mood: PacmanMood | null = null;
  #stopTune = (): void => {};
  #pellets = 0;
  #beats = 0;
  /** When the background's next note is due, in the milliseconds of `performance.now`. */
  #nextBeat = 0;

  /** Call this in every frame. */
  hear({ cues, mood }: PacmanSounds): void {
    if (isMuted()) return this.stop();

    for (const cue of cues) {
      play(cue === "pellet" ? pellet(this.#pellets++) : CUES[cue]);
    }

    if (mood !== this.#mood) {
      // The opening tune may ring on into the game, but not into a pause.
      if (mood === null) this.stop();
      if (mood === "ready") this.#stopTune = play(READY);
      if (mood === "over") this.#stopTune = play(GAME_OVER);
      this.#mood = mood;
    }

    const now = performance.now();
    if ((mood === "hunted" || mood === "hunting") && now >= this.#nextBeat) {
      play(beat(mood, this.#beats++));
      const step = 1000 * LOOPS[mood].step;
      this.#nextBeat = (now - this.#nextBeat < step ? this.#nextBeat : now) + step;
    }
  }

  stop(): void {
    this.#stopTune();
    this.#stopTune = (): void => {};
    this.#mood = null;
  }
}
