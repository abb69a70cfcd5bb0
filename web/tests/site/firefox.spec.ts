// Playwright drives only its own build of Firefox. Puppeteer drives the usual one, by WebDriver BiDi.
import { writeFileSync } from "node:fs";
import { type Browser, launch, type Page } from "puppeteer-core";
import { findFirefox } from "../browsers";
import { callInPage, expect, test } from "../server";

let browser: Browser | undefined;
let errors: unknown[] = [];

test.describe.configure({ mode: "default", timeout: 300_000 });
test.afterEach(async () => {
  const last = test.info().errors.length > 0 ? (await browser?.pages())?.at(-1) : undefined;
  await last?.screenshot({ path: `${test.info().outputDir}/last.png` });
  await browser?.close();
  expect(errors).toEqual([]);
  errors = [];
});

async function start(extraPrefsFirefox = {}) {
  await browser?.close();
  const userDataDir = test.info().outputPath("profile");
  const defaultViewport = { width: 1280, height: 800 };
  browser = await launch({
    browser: "firefox",
    executablePath: findFirefox(),
    userDataDir,
    defaultViewport,
    extraPrefsFirefox,
  });
}

async function tab(address: string): Promise<Page> {
  const page = await (browser as Browser).newPage();
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(address);
  return page;
}

const texts = (page: Page, selector: string) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
const expectCount = (page: Page, selector: string, count: number) =>
  expect.poll(() => texts(page, selector)).toHaveLength(count);
const expectText = (page: Page, text: string) =>
  expect.poll(async () => (await texts(page, "body")).join()).toContain(text);
const click = (page: Page, selector: string) => page.locator(selector).click();
const press = (page: Page, text: string) =>
  click(page, `::-p-xpath(//*[self::button or self::a][normalize-space()="${text}" or @aria-label="${text}"])`);

async function move(page: Page, from: string, to: string) {
  await click(page, `[data-point="${from}"][data-movable]`);
  await click(page, `[data-point="${to}"]`);
}

const MOVES = ".play-moves button";
const LINES = '[aria-label="Engine lines"] li';

test("Firefox plays in two tabs, and after a restart with no network", async ({ files }) => {
  await start();
  const first = await tab(files.url);
  await press(first, "Start the game");
  await move(first, "h2", "e2");
  await expectCount(first, MOVES, 2);
  const address = await first.evaluate(() => location.href);
  const second = await tab(address);
  await expectCount(second, MOVES, 2);
  await first.close();
  await move(second, "a3", "a4");
  await expectCount(second, MOVES, 4);
  await press(second, "Settings");
  await expectText(second, "Chuhe works offline.");

  await files.stop();
  await start();
  const later = await tab(address);
  await expectCount(later, MOVES, 4);
  await press(later, "Hint");
  await expectCount(later, ".board [data-brush=green]", 1);
});

test("Firefox analyses, stops, reviews, draws, embeds, imports and teaches", async ({ files }, info) => {
  await start();
  const page = await tab(`${files.url}#/analysis?moves=h2e2`);
  await expectCount(page, LINES, 3);
  await move(page, "h9", "g7");
  await expect.poll(async () => (await texts(page, `${LINES} button`))[0]).toMatch(/^2\./);

  await page.goto(`${files.url}#/analysis?fen=4k4/4a4/9/9/r8/9/9/9/9/R2K5+w&moves=a0a1,a5a1&review=1`);
  await expectText(page, "% accuracy");
  await press(page, "Share and export");
  await expectCount(page, ".analysis-copy input", 4);
  const snippet = await page.$$eval(".analysis-copy input", (fields) => fields.at(-1)?.value ?? "");
  await press(page, "Picture");
  await expectCount(page, ".analysis-picture img", 1);
  await page.keyboard.press("Escape");
  const embedded = await tab(/src="([^"]+)"/.exec(snippet)?.[1] ?? "");
  await expectText(embedded, "Blunder.");
  await embedded.close();

  const file = info.outputPath("games.pgn");
  writeFileSync(file, '[Red "胡荣华"]\n1. 炮二平五 马８进７ 1-0\n\n[Red "Ann"]\n1. c3c4 *');
  await press(page, "Library");
  await press(page, "Import");
  await (await page.waitForSelector("input[type=file]"))?.uploadFile(file);
  await expectText(page, "The import is complete.");
  await page.keyboard.press("Escape");
  await expectCount(page, ".library-games li", 2);
  expect(await page.evaluate(callInPage, ["GET /library/export", undefined] as const)).toContain("胡荣华");

  await page.goto(`${files.url}#/learn/soldier`);
  await move(page, "c3", "c4");
  await move(page, "c4", "c5");
  await expectText(page, "Well done!");
});

test("a private window of Firefox plays, and says that it keeps no games", async ({ files }) => {
  await start({ "browser.privatebrowsing.autostart": true });
  const page = await tab(files.url);
  await press(page, "Start the game");
  await move(page, "h2", "e2");
  await expectCount(page, MOVES, 2);
  await expectText(page, "Games are not kept here");
  await page.reload();
  await expectText(page, "This game cannot be opened");
});
