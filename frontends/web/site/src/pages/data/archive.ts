// Moves the data folder in and out as a zip. What may come in, and where it goes, is for the engine
// to say.

import {
  BlobReader,
  type FileEntry,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";

import { Data, DataImport, type DataReport } from "$generated/engine";
import { zipOf } from "$src/storage/zip";

export function zipOfEverything(): Promise<Blob> {
  const now = Date.now();
  // All are read before any is packed, since another tab may change them meanwhile.
  const files = Data.groups()
    .flatMap((group) => group.files)
    .sort((one, other) => other.age - one.age)
    .map(({ key, age }) => ({ name: key, bytes: Data.read(key), modified: new Date(now - age) }));
  return zipOf(files);
}

/** Imports zips and single files, and says what has become of each file. */
export async function importFiles(files: File[]): Promise<DataReport> {
  const intake = new DataImport();
  try {
    for (const file of files) {
      try {
        await importFile(file, intake);
      } catch {
        intake.refuse(file.name, "it cannot be read; a folder must be zipped first");
      }
    }
    return intake.report();
  } finally {
    intake.free();
  }
}

async function importFile(file: File, intake: DataImport): Promise<void> {
  const start = await file.slice(0, 4).text();
  if (start === "PK\x03\x04" || start === "PK\x05\x06") {
    await importZip(file, intake);
  } else if (intake.wants(file.name, file.size)) {
    intake.add(file.name, new Uint8Array(await file.arrayBuffer()));
  }
}

async function importZip(file: File, intake: DataImport): Promise<void> {
  const entries: FileEntry[] = [];
  try {
    // The engine judges each name, so that one bad name does not keep the other files out.
    const zip = new ZipReader(new BlobReader(file), { filenameValidation: "tolerant" });
    for await (const entry of zip.getEntriesGenerator()) {
      if (!entry.directory) entries.push(entry);
      if (entries.length > DataImport.maxFiles()) {
        return intake.refuse(file.name, `it has more than ${DataImport.maxFiles()} files`);
      }
    }
  } catch {
    return intake.refuse(file.name, "the zip is cut short or damaged");
  }

  // The oldest go first, so that the latest save is still the latest.
  entries.sort((one, other) => one.lastModDate.getTime() - other.lastModDate.getTime());
  for (const entry of entries) {
    if (intake.wants(entry.filename, entry.uncompressedSize)) await importEntry(entry, intake);
  }
}

async function importEntry(entry: FileEntry, intake: DataImport): Promise<void> {
  if (entry.encrypted) return intake.refuse(entry.filename, "it is locked with a password");
  if (entry.symlink) return intake.refuse(entry.filename, "it is only a link to another file");

  // The library stops as soon as an entry outgrows the size that it claims.
  const unpacked = entry.getData(new Uint8ArrayWriter(), {
    checkCrc32: true,
    useWebWorkers: false,
  });
  const bytes = await unpacked.catch(() => null);
  if (bytes) intake.add(entry.filename, bytes);
  else intake.refuse(entry.filename, "it is damaged, or is packed in an unusual way");
}
