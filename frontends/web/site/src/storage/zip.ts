import { BlobWriter, Uint8ArrayReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";

interface Packed {
  name: string;
  bytes: Uint8Array;
  modified?: Date;
}

export async function zipOf(files: Packed[]): Promise<Blob> {
  // With no workers, the browser does the compressing.
  const zip = new ZipWriter(new BlobWriter(), { dataDescriptor: false, useWebWorkers: false });
  for (const { name, bytes, modified = new Date() } of files) {
    await zip.add(name, new Uint8ArrayReader(bytes), { lastModDate: modified });
  }
  return zip.close();
}
