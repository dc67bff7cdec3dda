import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

import { previews } from "./build/previews.ts";
import { pyodide } from "./build/pyodide.ts";
import { script } from "./build/script.ts";

const offline = VitePWA({
  // A new version waits for the old one's tabs to close. `shell/offline.svelte.ts` has the rest.
  registerType: "prompt",
  injectRegister: false,
  manifest: {
    name: "Parlour",
    short_name: "Parlour",
    description: "Five classics to play, to solve and to program",
    background_color: "#171321",
    theme_color: "#171321",
    icons: [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    clientsClaim: true,
    globPatterns: ["**/*.{css,html,jpg,js,png,svg,txt,wasm,woff2}"],
    maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
    // Other things may be hosted in the site's folder, and must not be answered with its page.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    // Python and the PDF writer are large, so each is kept only once it has been used.
    globIgnores: ["pyodide/**", "**/print_bg-*.wasm"],
    runtimeCaching: [
      {
        urlPattern: /\/print_bg-.*\.wasm$/,
        handler: "CacheFirst",
        options: { cacheName: "parlour-print", expiration: { maxEntries: 1 } },
      },
      {
        urlPattern: /\/pyodide\//,
        handler: "CacheFirst",
        options: { cacheName: "parlour-python", expiration: { maxEntries: 8 } },
      },
    ],
  },
});

const alias = {
  $generated: `${import.meta.dirname}/generated`,
  $src: `${import.meta.dirname}/src`,
};

export default defineConfig({
  // Relative addresses let the site work under any folder of any host.
  base: "./",
  // There is one real page, so a missing file must not be answered with it.
  appType: "mpa",
  plugins: [svelte(), previews(), pyodide(), script(alias), offline],
  resolve: { alias },
  worker: { format: "es" },
  build: {
    outDir: "../../../target/web",
    emptyOutDir: true,
    license: { fileName: "licences.txt" },
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
