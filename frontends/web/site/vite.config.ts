import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work under any folder of any host.
  base: "./",
  // There is one real page, so a missing file must not be answered with it.
  appType: "mpa",
  plugins: [svelte()],
  resolve: {
    alias: { $generated: `${import.meta.dirname}/generated`, $src: `${import.meta.dirname}/src` },
  },
  worker: { format: "es" },
  build: {
    outDir: "../../../target/web",
    emptyOutDir: true,
    license: { fileName: "licences.txt" },
    reportCompressedSize: false,
  },
});
