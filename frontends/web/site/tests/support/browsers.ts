// The tests use the browsers that are installed. CHROMIUM or FIREFOX can name another.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(setting: string, names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error(`Install ${names[0]}, or set ${setting} to its path.`);
  return found;
}

export const chromium = {
  executablePath: findProgram("CHROMIUM", ["chromium", "google-chrome", "chromium-browser"]),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
  ],
};
