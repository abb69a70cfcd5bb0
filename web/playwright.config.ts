import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/browsers";

/** These try the page's own layout and input, or the app's logic, which are the same in both hosts. */
const ALIKE_IN_BOTH =
  /\/(analysis(-phone)?|board|drafts|drawing|editor|languages|learn|lobby|looks|names|pages|phone|play|players|referee|second-click)\.spec/;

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
    { name: "site", testIgnore: ALIKE_IN_BOTH, grepInvert: /@native/ },
    { name: "site-rest", testMatch: ALIKE_IN_BOTH, grepInvert: /@native/ },
  ],
});
