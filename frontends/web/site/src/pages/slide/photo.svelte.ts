// The player's own photo. It never leaves the browser, which keeps the last one for next time.

import { get, set } from "idb-keyval";

import { tell } from "$src/shell/notices.svelte";

import type { PhotoAnswer } from "./photo.worker";

const KEY = "parlour-slide-photo";

let url = $state<string | null>(null);

export function photoUrl(): string | null {
  return url;
}

function show(photo: Blob): void {
  if (url) URL.revokeObjectURL(url);
  url = URL.createObjectURL(photo);
}

/** Brings back the last photo, and returns whether there is one. */
export async function loadPhoto(): Promise<boolean> {
  try {
    const photo = url ? undefined : await get<Blob>(KEY);
    if (photo) show(photo);
  } catch {
    // Storage is forbidden, so no photo was kept.
  }
  return url !== null;
}

export async function usePhoto(file: File): Promise<void> {
  const worker = new Worker(new URL("./photo.worker.ts", import.meta.url), { type: "module" });
  const photo = await new Promise<PhotoAnswer>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
    worker.postMessage(file);
  });
  worker.terminate();
  if (!photo) {
    throw new Error(
      `${file.name} is not a picture that this browser can open. Try a JPEG or a PNG`,
    );
  }

  show(photo);
  try {
    await set(KEY, photo);
  } catch {
    tell("Your browser could not store the photo, so it lasts only until you leave.");
  }
}
