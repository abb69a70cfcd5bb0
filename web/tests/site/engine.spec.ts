import type { Page, Worker } from "@playwright/test";
import { open } from "../analysis-page";
import { button, listedMoves, play } from "../game";
import { expect, openGame, test } from "../server";

const AGAINST_COMPUTER = { players: { red: { kind: "human" }, black: { kind: "computer", level: 1 } } } as const;

const lines = (page: Page) => page.getByRole("list", { name: "Engine lines" }).getByRole("listitem");
const engines = (page: Page) => page.workers().filter((worker) => worker.url().includes("/engine-"));

/** A Worker runs a timer only between searches, and none at all if it had to be ended by force. */
const idle = (worker: Worker | undefined) => worker?.evaluate(() => new Promise((done) => setTimeout(done, 0, true)));

async function analyse(page: Page): Promise<Worker | undefined> {
  await open(page, "/analysis", { engine: true });
  await expect(lines(page)).toHaveCount(3);
  return engines(page)[0];
}

test("a search stops when it is told to, and its Worker takes the next", async ({ page }) => {
  const worker = await analyse(page);
  await page.keyboard.press("b");
  await expect(lines(page).first().getByRole("button").first()).toHaveText(/^1…/);
  await page.keyboard.press("l");
  expect(await idle(worker)).toBe(true);
  expect(engines(page)).toEqual([worker]);
});

test("the computer moves while another tab analyses, and that search ends with its tab", async ({ page, context }) => {
  await openGame(page, AGAINST_COMPUTER);
  const second = await context.newPage();
  await analyse(second);
  const [analyst] = engines(page);
  await play(page, "h2e2");
  await expect(listedMoves(page)).toHaveCount(2);
  await second.close();
  expect(await idle(analyst)).toBe(true);
});

test("where the host forbids what stops a search, its Worker is ended instead", async ({ page, files }) => {
  files.policy = { paths: /engine-/, text: "connect-src 'self'" };
  const worker = await analyse(page);
  await page.keyboard.press("b");
  await expect(lines(page).first().getByRole("button").first()).toHaveText(/^1…/);
  await expect.poll(() => engines(page).includes(worker as Worker)).toBe(false);
});

test("an engine that crashes is replaced", async ({ page }) => {
  await openGame(page, AGAINST_COMPUTER);
  await play(page, "h2e2");
  await expect(listedMoves(page)).toHaveCount(2);
  const [first] = engines(page);
  await first?.evaluate(() => {
    XMLHttpRequest.prototype.open = performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await play(page, "h0g2");
  await expect(listedMoves(page)).toHaveCount(4);
  await expect.poll(() => engines(page).includes(first as Worker)).toBe(false);
});

test("an engine that cannot be fetched is named, and plays once it can", async ({ page, files }) => {
  files.withheld = /\.net$/;
  await openGame(page, AGAINST_COMPUTER);
  await play(page, "h2e2");
  await expect(page.getByText("The engine could not be loaded.")).toBeVisible();
  files.withheld = undefined;
  await expect(listedMoves(page)).toHaveCount(2);
  await expect(page.locator(".banner")).toBeHidden();
});

test("a page that cannot be fetched is named, and opens on a reload", async ({ page, files }) => {
  files.withheld = /LibraryPage/;
  await page.goto("/library");
  await expect(page.getByText("This page could not be loaded.")).toBeVisible();
  files.withheld = undefined;
  await button(page, "Reload").click();
  await expect(page.getByText("No games yet")).toBeVisible();
});

test("an app that cannot be fetched is named, and loads on the next try", async ({ page, files }) => {
  for (const withheld of [/\.xz$/, /\/app-.*\.js$/]) {
    files.withheld = withheld;
    await page.goto("/");
    await expect(page.getByRole("alert")).toContainText("Chuhe could not be loaded.");
    files.withheld = undefined;
    await button(page, "Try again").click();
    await expect(page.locator(".lobby-preview .board")).toBeVisible();
  }
});
