// Mazes and photos that the player has opened, kept so that they are still there after a reload.
// They are too large for localStorage, and are no part of the data folder.

import { delMany, get, keys, set } from "idb-keyval";

import { tell } from "../shell/notices.svelte";

const PREFIX = "parlour-";
const MAZE_PREFIX = `${PREFIX}opened/`;
const PHOTO_KEY = `${PREFIX}slide-photo`;
const MAX_MAZES = 12;
/** Storing a larger file would take long, and it is most likely a video chosen by mistake. */
const MAX_STORED_BYTES = 200e6;

/** Files that are not in the browser's storage. */
const unstored = new Map<string, Blob>();

async function storedKeys(prefix: string): Promise<string[]> {
  try {
    return (await keys()).map(String).filter((key) => key.startsWith(prefix));
  } catch {
    // Storage is forbidden, so nothing was kept.
    return [];
  }
}

async function store(key: string, file: Blob): Promise<void> {
  unstored.set(key, file);
  if (file.size > MAX_STORED_BYTES) return;
  try {
    await set(key, file);
    unstored.delete(key);
  } catch {
    tell("Your browser could not store the file, so after a reload you must open it again.");
  }
}

async function fetchKept(key: string): Promise<Blob | undefined> {
  try {
    return unstored.get(key) ?? (await get<Blob>(key));
  } catch {
    return undefined;
  }
}

/** Keeps a maze's file among the latest few, and returns the key by which an address names it. */
export async function keepFile(file: File): Promise<string> {
  // Keys sort by their age.
  const key = Date.now().toString(36) + Math.random().toString(36).slice(2, 5);
  await store(MAZE_PREFIX + key, file);

  const oldest = (await storedKeys(MAZE_PREFIX)).sort().slice(0, -MAX_MAZES);
  if (oldest.length > 0) await delMany(oldest);
  return key;
}

export async function keptFile(key: string): Promise<File> {
  const file = await fetchKept(MAZE_PREFIX + key);
  if (file instanceof File) return file;
  throw new Error(
    "this link needs a file that is not in this browser. A file stays on the device that opened it",
  );
}

export function keepSlidePhoto(photo: Blob): Promise<void> {
  return store(PHOTO_KEY, photo);
}

export function keptSlidePhoto(): Promise<Blob | undefined> {
  return fetchKept(PHOTO_KEY);
}

export async function countKeptFiles(): Promise<number> {
  return new Set([...(await storedKeys(PREFIX)), ...unstored.keys()]).size;
}

export async function forgetKeptFiles(): Promise<void> {
  unstored.clear();
  const stored = await storedKeys(PREFIX);
  if (stored.length > 0) await delMany(stored);
}
