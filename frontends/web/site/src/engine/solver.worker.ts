// Reads and solves one maze file. `Solver` sends it calls, and it answers each in turn.

import type { Options, Point, Size, SolveDownload, SolveView } from "$generated/solver";
import init, { FileSolver, mazeForMouse } from "$generated/solver";

import { answer, sendNews } from "./answer";

/** A picture as it is shown. A very large one has been shrunk from its own `size`. */
export interface Preview {
  bitmap: ImageBitmap;
  size: Size;
}

export type Calls = typeof calls;

let opened: File;
let solver: FileSolver;

function show(
  pixels: Uint8Array<ArrayBuffer>,
  across: number,
  width: number,
  height: number,
): void {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), across);
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);

  const bitmap = canvas.transferToImageBitmap();
  sendNews({ bitmap, size: { width, height } } satisfies Preview, [bitmap]);
}

const calls = {
  async open(file: File): Promise<void> {
    await init().catch(() => {
      throw new Error("the solver did not load. Check your connection, and try again");
    });
    FileSolver.checkLength(file.size);
    opened = file;
    solver = new FileSolver(file.name, new Uint8Array(await file.arrayBuffer()));
  },

  solve: (options: Options): SolveView => solver.solve(options, show),
  tileNear: ({ x, y }: Point): string | undefined => solver.tileNear(x, y),
  mazeToWalk: (): string => solver.mazeToWalk(),

  async mazeForMouse(): Promise<string> {
    return mazeForMouse(opened.name, new Uint8Array(await opened.arrayBuffer()));
  },

  download(kind: SolveDownload): File {
    const solved = solver.download(kind);
    const file = new File([solved.contents as BlobPart], solved.name);
    solved.free();
    return file;
  },
};

answer(calls, "the solver stopped, most likely for lack of memory. Try a smaller picture");
