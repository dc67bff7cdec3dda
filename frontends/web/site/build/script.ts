// `import text from "./worker.ts?script"` gives that module and all that it imports as the text of
// one plain script. A sandbox needs that, since it can load nothing from the site.

import { build } from "rolldown";
import type { Plugin } from "vite";

const QUERY = "?script";

export function script(alias: Record<string, string>): Plugin {
  return {
    name: "script",
    enforce: "pre",

    async load(id) {
      if (!id.endsWith(QUERY)) return null;

      const { output } = await build({
        input: id.slice(0, -QUERY.length),
        resolve: { alias },
        transform: { target: "es2022", define: { "import.meta.url": "location.href" } },
        output: { format: "iife", minify: true },
        write: false,
      });
      const [{ code, moduleIds }] = output;
      moduleIds.filter((id) => !id.startsWith("\0")).forEach((id) => this.addWatchFile(id));
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
