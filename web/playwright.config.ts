import { defineConfig } from "@playwright/test";

import { executablePath } from "./tools/chromium";

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // These only end a test that would never finish.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: "dot",
  use: { launchOptions: { executablePath }, viewport: { width: 1280, height: 760 } },
});
