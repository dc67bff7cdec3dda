// Runs the real program, to compare the site with it.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js";

let built = process.env.PARLOUR;

/** The path of the program `parlour`, which is built if the setting PARLOUR does not name it. */
function program() {
  if (!built) {
    const root = join(import.meta.dirname, "../../../../..");
    execFileSync("cargo", ["build", "--quiet", "--package", "parlour"], { cwd: root });
    built = join(root, "target/debug/parlour");
  }
  return built;
}

/** Runs a shell's command line in `folder`, which is also the data folder, and returns its output. */
export function run(folder: string, command: string) {
  mkdirSync(folder, { recursive: true });
  const script = `parlour() { "$0" "$@"; }; ${command}`;
  const env = { ...process.env, PARLOUR_HOME: folder };
  const ran = spawnSync("sh", ["-c", script, program()], { cwd: folder, env, encoding: "utf8" });
  // Status 1 is an answer of "no", such as a bot that has failed.
  if (ran.status !== 0 && ran.status !== 1) throw new Error(`${command}: ${ran.stderr}`);
  return ran.stdout;
}

export async function unzip(zip: Uint8Array, folder: string) {
  for (const entry of await new ZipReader(new Uint8ArrayReader(new Uint8Array(zip))).getEntries()) {
    if (entry.directory) continue;
    const path = join(folder, entry.filename);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await entry.getData(new Uint8ArrayWriter()));
  }
}
