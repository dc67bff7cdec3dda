// Makes a booklet of mazes. `Printer` sends it calls.

import type { Options, PrintMove, PrintWalk } from "$generated/print";
import type { PrintBoard, PrintChoices, PrintPage, PrintTrail } from "$generated/print";
import init, { PrintBooklet, printChoices, PrintMask } from "$generated/print";
import initDecoders, { silhouette } from "$generated/solver";

import { bytesOf } from "../storage/transfer";
import { answer, sendNews } from "./answer";

export type Calls = typeof calls;

let booklet: PrintBooklet;
let walk: PrintWalk;
/** The options of the booklet, and the key of the mask, so that neither is made twice. */
let opened: string | undefined;
let decoded: { key: string | undefined; mask: PrintMask } | undefined;

async function maskOf(file: File, key: string | undefined): Promise<PrintMask> {
  if (decoded === undefined || decoded.key !== key) {
    await initDecoders();
    const shape = silhouette(file.name, await bytesOf(file));
    const mask = new PrintMask(shape.width, shape.height, shape.words);
    shape.free();
    decoded?.mask.free();
    decoded = { key, mask };
  }
  return decoded.mask;
}

const calls = {
  async start(): Promise<void> {
    await init().catch(() => {
      throw new Error("the maze maker did not load. Check your connection, and try again");
    });
  },

  choices: (): PrintChoices => printChoices(),

  async open({ options, mask }: { options: Options; mask: File | undefined }): Promise<void> {
    if (opened === JSON.stringify(options)) return;
    const next = mask
      ? (await maskOf(mask, options.mask)).booklet(options)
      : new PrintBooklet(options);
    booklet?.free();
    [booklet, opened] = [next, JSON.stringify(options)];
  },

  page: (number: number): PrintPage => booklet.page(number),
  png: (number: number): Uint8Array => booklet.png(number),
  pdf: (): { contents: Uint8Array; warnings: string[] } => ({
    contents: booklet.pdf(sendNews),
    warnings: booklet.warnings(),
  }),

  walk(number: number): PrintBoard {
    walk?.free();
    walk = booklet.walk(number);
    return walk.board();
  },

  move: (move: PrintMove): PrintTrail => walk.apply(move),
};

answer(calls, "the maze maker stopped, most likely for lack of memory. Try fewer or smaller mazes");
