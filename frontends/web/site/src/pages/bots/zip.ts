import { BlobWriter, TextReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";

import type { BotFile } from "$generated/engine";

export async function zipOf(files: BotFile[]): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter(), { dataDescriptor: false, useWebWorkers: false });
  for (const { name, text } of files) await zip.add(name, new TextReader(text));
  return zip.close();
}
