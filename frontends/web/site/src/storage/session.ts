// Games in mid-play, kept so that reloading, or going back and forward, loses nothing. Each tab has
// its own, and they end with it.

import { onDestroy } from "svelte";
import { on } from "svelte/events";

import { crash } from "../engine/crash.svelte";
import { address } from "../shell/address.svelte";
import { tell } from "../shell/notices.svelte";

const KEY = "parlour-session";
const MAX_ENTRIES = 24;

interface Entry {
  visit: string;
  path: string;
  snapshot: string;
  /** The date, if the game is a puzzle of the day. */
  day?: string;
}

let entries = readEntries();
let hasWarned = false;

function readEntries(): Entry[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

function writeEntries(): void {
  // If there is no room for them all, the oldest give way. They all stay in memory.
  for (let first = 0; first < entries.length; first++) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify(entries.slice(first)));
    } catch {
      continue;
    }
  }
}

/** By the time that a snapshot is refused the page may be closing, so this asks beforehand. */
function warnIfRefused(): void {
  try {
    sessionStorage.setItem(KEY, sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    if (!hasWarned) tell("Your browser will not keep this game, so a reload starts it again.");
    hasWarned = true;
  }
}

function currentPath(): string {
  return `${address().page}/${address().tab}`;
}

/**
 * Restores the game that was at this entry of the history, or else starts one. An address with no
 * options goes on with the page's latest game, and one with a `day` with that day's.
 */
export function resume<Game>(restore: (snapshot: string) => Game, start: () => Game): Game {
  const { visit, options } = address();
  const ofPage = entries.filter(({ path }) => path === currentPath());
  const isBare = Object.keys(options).length === 0;
  const entry =
    ofPage.find((entry) => entry.visit === visit) ??
    ofPage.findLast(({ day }) => isBare || (day !== undefined && day === options.day));

  try {
    if (entry) return restore(entry.snapshot);
  } catch {
    // Another version of the site wrote it. The address still says how the game began.
    entries = entries.filter((other) => other !== entry);
    writeEntries();
  }
  return start();
}

/** Takes a snapshot for `resume` whenever this component may be about to go. */
export function remember(
  takeSnapshot: () => string | undefined,
  dayOf?: () => string | undefined,
): void {
  const [{ visit }, path] = [address(), currentPath()];
  warnIfRefused();

  function keep(): void {
    if (crash.message) return;
    const snapshot = takeSnapshot();
    entries = entries.filter((entry) => entry.visit !== visit).slice(1 - MAX_ENTRIES);
    if (snapshot !== undefined) entries.push({ visit, path, snapshot, day: dayOf?.() });
    writeEntries();
  }

  // A phone may end a hidden tab without another word.
  const listeners = [on(window, "pagehide", keep), on(document, "visibilitychange", keep)];
  onDestroy(() => {
    listeners.forEach((stop) => stop());
    keep();
  });
}
