// Moves files between the site and the player.

function pick(settings: {
  accept: string;
  multiple?: true;
  capture?: string;
}): Promise<[File, ...File[]]> {
  const input = Object.assign(document.createElement("input"), { type: "file" }, settings);
  return new Promise((resolve) => {
    input.onchange = () => {
      const [first, ...others] = input.files ?? [];
      if (first) resolve([first, ...others]);
    };
    input.click();
  });
}

/** Lets the player choose a file. If they cancel, the promise is never settled. */
export async function pickFile(accept = ""): Promise<File> {
  const [file] = await pick({ accept });
  return file;
}

/** As `pickFile`, for one file or several. */
export function pickFiles(accept = ""): Promise<File[]> {
  return pick({ accept, multiple: true });
}

/** As `pickFile`, but a phone opens its camera. */
export async function takePhoto(): Promise<File> {
  const [file] = await pick({ accept: "image/*", capture: "environment" });
  return file;
}

/** Makes typed or pasted text into a file, so that it can go wherever a file does. */
export function fileOfText(text: string): File {
  return new File([text], "pasted text");
}

/** The bytes of `file`, unless it is so large that reading it could bring the tab down. */
export async function bytesOf(file: File, maxMiB = 64): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > maxMiB * 2 ** 20) {
    throw new Error(`${file.name} is over the limit of ${maxMiB} MiB`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

export function download(name: string, contents: string | Uint8Array | Blob): void {
  // With this type, no browser adds an ending of its own to the name.
  const blob = new Blob([contents as BlobPart], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
