// Turns a photo upright and shrinks it to the size of a board, away from the page.

/** The shrunken photo, or null if the file is not a picture. */
export type PhotoAnswer = Blob | null;

const MAX_SIDE = 2048;

async function shrink(file: File): Promise<Blob> {
  const photo = await createImageBitmap(file);
  const scale = Math.min(1, MAX_SIDE / Math.max(photo.width, photo.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(photo.width * scale),
    Math.ceil(photo.height * scale),
  );

  const context = canvas.getContext("2d");
  if (!context) throw new Error("there is no canvas");
  // A JPEG has no clear parts, and would show them as black.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}

onmessage = async ({ data: file }: MessageEvent<File>) => {
  postMessage(await shrink(file).catch(() => null));
};
