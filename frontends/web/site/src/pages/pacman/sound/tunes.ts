// The game's own tunes and noises. A pitch is in semitones above middle C.

import type { PacmanCue } from "$generated/pacman";

import type { Note } from "./synth";

const REST = null;

/** Notes of one length, one after another. */
function run(
  pitches: (number | null)[],
  step: number,
  wave: OscillatorType,
  volume: number,
): Note[] {
  return pitches.flatMap((pitch, place) =>
    pitch === REST ? [] : { pitch, start: place * step, length: 1.6 * step, wave, volume },
  );
}

function glide(pitch: number, slide: number, length: number, volume: number, start = 0): Note {
  return { pitch, slide, start, length, wave: "triangle", volume };
}

/** A little waltz, which fits into the pause before a life. */
export const READY: Note[] = [
  ...run([9, 14, 18, 16, REST, 19, 18, 21, 25, 26], 0.145, "triangle", 0.7),
  ...run([-10, -5, -3, -10], 0.435, "sine", 0.7),
];

export const GAME_OVER: Note[] = [
  ...run([17, 14, 10, 13, REST, 9, 2], 0.19, "triangle", 0.6),
  ...run([-14, -15, -22], 0.57, "sine", 0.7),
];

export const CUES: Record<Exclude<PacmanCue, "pellet">, Note[]> = {
  power: [glide(-10, 14, 0.3, 0.7), ...run([REST, 14, 21, 26], 0.07, "sine", 0.5)],
  fruit: run([21, 26, 30], 0.07, "sine", 0.7),
  ghost: [glide(2, 26, 0.14, 0.7), glide(9, 33, 0.22, 0.6, 0.14)],
  caught: [
    glide(-5, -22, 0.25, 0.9),
    ...[21, 17, 14, 10, 7, 2].map((pitch, place) =>
      glide(pitch, pitch - 2, 0.16, 0.6, 0.5 + place * 0.15),
    ),
    glide(26, 38, 0.12, 0.4, 1.43),
  ],
  cleared: [
    ...run([14, 18, 21, 19, 23, 26, 21, 25, 28, 30], 0.12, "triangle", 0.6),
    ...run([-10, -5, -3, 2], 0.36, "sine", 0.7),
  ],
  life: run([26, 33, 26, 33, 38], 0.09, "sine", 0.6),
  cheat: run([14, 16, 18, 20, 22, 24, 26], 0.04, "square", 0.18),
};

/** Pellets play this melody a note at a time, so a long run of them is a tune. */
const PELLET_PITCHES = [14, 9, 16, 9, 18, 9, 21, 18, 23, 18, 21, 14, 18, 11, 16, 9];

export function pellet(count: number): Note[] {
  return run([PELLET_PITCHES[count % PELLET_PITCHES.length] ?? 0], 0.06, "sine", 0.45);
}

/** What goes round in the background: a tiptoeing bass, or a quick ripple while the ghosts flee. */
export const LOOPS = {
  hunted: { pitches: [-10, -3, -13, -6, -17, -10, -15, -8], step: 0.32, volume: 0.3 },
  hunting: { pitches: [2, 6, 9, 6, 4, 7, 11, 7], step: 0.1, volume: 0.25 },
};

export function beat(loop: keyof typeof LOOPS, count: number): Note[] {
  const { pitches, step, volume } = LOOPS[loop];
  return run([pitches[count % pitches.length] ?? 0], step / 2, "triangle", volume);
}
