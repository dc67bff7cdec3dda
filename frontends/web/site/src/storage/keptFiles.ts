// Mazes and photos that the player has opened. An address names one by its key, so that it is still
// there after a reload. They are too large for localStorage, and only the latest few are kept.

import { delMany, get, keys, set } from "idb-keyval";

import { tell } from "../shell/notices.svelte";

const PREFIX = "parlour-opened/";
const MAX_KEPT = 12;

/** Files that the browser refused to store. */
const unstored = new Map<string, File>();

/** Keeps `file`, and returns its key. */
export async function keepFile(file: File): Promise<string> {
  // Keys sort by their age.
  const key = Date.now().toString(36) + Math.random().toString(36).slice(2, 5);
  try {
    const kept = (await keys()).map(String).filter((name) => name.startsWith(PREFIX));
    await delMany(kept.sort().slice(0, 1 - MAX_KEPT));
    await set(PREFIX + key, file);
  } catch {
    unstored.set(key, file);
    tell("Your browser could not store the file, so after a reload you must open it again.");
  }
  return key;
}

export async function keptFile(key: string): Promise<File> {
  let file = unstored.get(key);
  try {
    file ??= await get<File>(PREFIX + key);
  } catch {
    // Storage is forbidden, so nothing was kept.
  }
  if (file) return file;
  throw new Error(
    "this link needs a file that is not in this browser. A file stays on the device that opened it",
  );
}
