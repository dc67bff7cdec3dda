// Paints many tiles at once, as a small picture that is then enlarged.

import type { Area } from "./camera.svelte";

/** A pixel is one number, whose bytes from the lowest are red, green, blue and alpha. */
export const CLEAR = 0;

let scratch: HTMLCanvasElement | undefined;

function channelsOf(colour: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(`${colour}ff`.slice(at, at + 2), 16));
}

function packed([red = 0, green = 0, blue = 0, alpha = 0]: number[]): number {
  return (alpha << 24) | (blue << 16) | (green << 8) | red;
}

/** The pixel for a colour such as `#ff9147`, or `#ff914780` with its alpha. */
export function pixelOf(colour: string): number {
  return packed(channelsOf(colour));
}

/** The pixel that lies this `share` of the way through a gradient of `colours`. */
export function blend(colours: string[], share: number): number {
  const along = share * (colours.length - 1);
  const [from = [], to = from] = colours.slice(Math.floor(along)).map(channelsOf);
  return packed(from.map((value, channel) => value + ((to[channel] ?? 0) - value) * (along % 1)));
}

/** Paints every `step`th tile of `area` as a square that is `step` tiles wide. */
export function paintPixels(
  context: CanvasRenderingContext2D,
  { first, last }: Area,
  step: number,
  pixelAt: (x: number, y: number) => number,
  isSmooth = false,
): void {
  const width = Math.floor((last.x - first.x) / step) + 1;
  const height = Math.floor((last.y - first.y) / step) + 1;
  if (width < 1 || height < 1) return;

  const pixels = new Int32Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      pixels[row * width + column] = pixelAt(first.x + column * step, first.y + row * step);
    }
  }
  if (pixels.every((pixel) => pixel === CLEAR)) return;

  scratch = Object.assign(scratch ?? document.createElement("canvas"), { width, height });
  const picture = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
  scratch.getContext("2d")?.putImageData(picture, 0, 0);
  context.imageSmoothingEnabled = isSmooth;
  context.drawImage(scratch, first.x - step / 2, first.y - step / 2, width * step, height * step);
}
