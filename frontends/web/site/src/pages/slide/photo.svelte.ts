// The player's own photo. It never leaves the browser, which keeps the last one for next time.

import { keepSlidePhoto, keptSlidePhoto } from "$src/storage/keptFiles";

import type { PhotoAnswer } from "./photo.worker";

let url = $state<string | null>(null);

export function photoUrl(): string | null {
  return url;
}

function show(photo?: Blob): void {
  if (url) URL.revokeObjectURL(url);
  url = photo ? URL.createObjectURL(photo) : null;
}

/** Brings back the last photo, and returns whether there is one. */
export async function loadPhoto(): Promise<boolean> {
  show(await keptSlidePhoto());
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
  await keepSlidePhoto(photo);
}
