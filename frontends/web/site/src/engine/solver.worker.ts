// Reads and solves one maze file. `Solver` sends it calls, and it answers each in turn.

import type { Options, Point, Size, SolveDownload, SolveView } from "$generated/solver";
import init, { FileSolver, mazeForMouse } from "$generated/solver";

/** A picture as it is shown. A very large one has been shrunk from its own `size`. */
export interface Preview {
  bitmap: ImageBitmap;
  size: Size;
}

export type Calls = typeof calls;
export type Reply = { result: unknown } | { error: string; isFatal: boolean } | Preview;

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
  postMessage({ bitmap, size: { width, height } } satisfies Reply, { transfer: [bitmap] });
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

onmessage = async ({ data: [name, argument] }: MessageEvent<[keyof Calls, never]>) => {
  try {
    postMessage({ result: await calls[name](argument) } satisfies Reply);
  } catch (error) {
    // WebAssembly stops in this way when it cannot get more memory.
    const isFatal = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    const message = isFatal
      ? "the solver stopped, most likely for lack of memory. Try a smaller picture"
      : (error as Error).message;
    postMessage({ error: message, isFatal } satisfies Reply);
  }
};
