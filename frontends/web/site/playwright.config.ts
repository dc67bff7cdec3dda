import { defineConfig } from "@playwright/test";

import { chromium } from "./tests/support/browsers.ts";

const port = process.env.PORT ?? "4173";
// The site is tested under a sub-path, as a teacher would host it.
const site = `http://127.0.0.1:${port}/class/`;

export default defineConfig({
  testDir: "tests",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: { baseURL: site, launchOptions: chromium, serviceWorkers: "block", actionTimeout: 20_000 },
  projects: [
    {
      name: "phone",
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
      grepInvert: /@desktop/,
    },
    { name: "desktop", use: { viewport: { width: 1440, height: 900 } }, grepInvert: /@phone/ },
  ],
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --base /class/`,
    url: site,
  },
});
