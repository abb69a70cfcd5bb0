import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { api, expect, openGame, test } from "./server";

const ADDRESSES = [
  "/",
  "/analysis?variant=asakura&moves=b2b9,a9b9",
  "/editor?variant=asakura",
  "/library",
  "/library/prepare",
  "/learn",
  "/learn/horse",
  "/learn/problems/1",
  "/learn/sets/1",
  "/learn/sets/1/print",
  "/lab",
  "/workshop?variant=shogi",
  "/engines",
];

/** Opens a game and then every other kind of page, with the engine off so that they hold still. */
async function tour(page: Page, inspect: () => Promise<void>) {
  await page.addInitScript(() => localStorage.setItem("chuhe.v1.analysis.engine", "false"));
  const id = await openGame(page, { variant: "asakura" });
  const problem = "4k4/9/9/9/9/9/9/9/R8/1R1K5 w";
  await api(page, "POST /library/games", `[FEN "${problem}"] 1. a1a8 e9f9 2. b0b9 1-0`);
  await api(page, "POST /practice/sets/search", { name: "Ladders" });
  for (const address of [`/game/${id}`, ...ADDRESSES]) {
    await page.goto(address);
    const loaded = ".board, main select, .prepare .empty-state, .engines .card, .practice-list, main .notice";
    await expect(page.locator(loaded).first()).toBeAttached();
    await test.step(address, inspect);
  }
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`every page passes the automatic accessibility checks in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await tour(page, async () => {
      const audit = new AxeBuilder({ page }).setLegacyMode().withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]);
      const { violations } = await audit.analyze();
      expect.soft(violations.flatMap(({ help, nodes }) => nodes.map(({ html }) => `${help}: ${html}`))).toEqual([]);
    });
  });
}

test.describe("on a phone, in the language with the longest words", () => {
  test.use({ viewport: { width: 360, height: 640 }, locale: "vi" });

  test("no page scrolls sideways", async ({ page }) => {
    await tour(page, async () => expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360));
  });
});

test("a board fits the window, hands included, from a phone on its side to a desktop", async ({ page }) => {
  await openGame(page, { variant: "asakura" });
  const windows = [
    { width: 740, height: 360 },
    { width: 768, height: 1024 },
    { width: 1024, height: 768 },
    { width: 1920, height: 1080 },
  ];
  for (const size of windows) {
    await page.setViewportSize(size);
    await expect(page.locator(".board-widget")).toBeInViewport({ ratio: 0.999 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
});
