import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/browsers";

export default defineConfig({
  testDir: "tests",
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, so that a slow machine fails no test.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    launchOptions: CHROMIUM,
    // Or every test of the site would fetch all of it.
    serviceWorkers: "block",
  },
  projects: [
    { name: "native", testIgnore: "site/*" },
    { name: "site", grepInvert: /@native/ },
  ],
});
