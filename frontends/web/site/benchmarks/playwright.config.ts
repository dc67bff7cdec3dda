import { defineConfig } from "@playwright/test";

import tests from "../playwright.config.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "speed.ts",
  outputDir: "../test-results",
  timeout: 600_000,
  workers: 1,
  projects: [{ name: "desktop", use: { viewport: { width: 1440, height: 900 } } }],
  webServer: { command: "", ...tests.webServer, cwd: ".." },
});
