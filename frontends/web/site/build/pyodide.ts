// Copies Pyodide, which is Python for the browser, from its npm package into the site. Its folder is
// named by its version, so a browser can keep the files for good.

import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

import type { Plugin } from "vite";

const NAMES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

function pathOf(name: string) {
  return fileURLToPath(import.meta.resolve(`pyodide/${name}`));
}

export function pyodide(): Plugin {
  const { version, license, homepage } = JSON.parse(readFileSync(pathOf("package.json"), "utf8"));
  const folder = `pyodide/${version}/`;
  const sizes = Object.fromEntries(NAMES.map((name) => [name, statSync(pathOf(name)).size]));
  const notice =
    `These files are Pyodide ${version}, unchanged. Its licence is ${license}, and it includes\n` +
    `Python, whose licence is PSF-2.0. Its source code is at ${homepage}.\n`;

  return {
    name: "pyodide",
    config: () => ({ define: { __PYODIDE__: JSON.stringify({ folder, sizes }) } }),

    generateBundle() {
      this.emitFile({ type: "asset", fileName: `${folder}licence.txt`, source: notice });
      for (const name of NAMES) {
        const source = readFileSync(pathOf(name));
        this.emitFile({ type: "asset", fileName: folder + name, source });
      }
    },

    configureServer({ middlewares }) {
      for (const name of NAMES) {
        middlewares.use(`/${folder}${name}`, (_, answer) => answer.end(readFileSync(pathOf(name))));
      }
    },
  };
}
