import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import {
  addToLibrary,
  button,
  choose,
  comment,
  expectCurrent,
  hand,
  libraryText,
  listed,
  open,
  save,
} from "./analysis-page";
import { expect, NATIVE, test } from "./server";

const LINE = "/analysis?moves=h2e2,h9g7";

const section = (page: Page, name: string) => page.getByRole("navigation").getByRole("link", { name });

test("unsaved notes survive a visit to the library, by its links or by Back", async ({ page }) => {
  await open(page, LINE);
  await comment(page, "My idea");
  await section(page, "Library").click();
  await section(page, "Analysis").click();
  await expect(page.getByText("My idea")).toBeVisible();
  await expect(page.getByText("Your unsaved work is back.")).toBeVisible();
  await section(page, "Library").click();
  await page.goBack();
  await button(page, "Undo").click();
  await expect(page.getByText("My idea")).toBeHidden();
});

test("unsaved notes survive closing the tab, and still belong to their game", async ({ page, context }) => {
  const address = await addToLibrary(page, "1. h2e2 h9g7 *");
  await open(page, `${address}&ply=1`);
  await comment(page, "My idea");
  await page.close();

  const next = await context.newPage();
  await open(next, address);
  await expect(next.getByText("My idea")).toBeVisible();
  await save(next);
  expect((await libraryText(next)).match(/h2e2|My idea/g)).toEqual(["h2e2", "My idea"]);
  await next.goto("/analysis");
  await expect(next.getByText("Move the pieces for both sides")).toBeVisible();
});

test("earlier work is listed, and discarding it can be taken back", async ({ page }) => {
  await open(page, LINE);
  await comment(page, "First idea");
  await choose(page, "New board");
  await expect(page.getByText("Move the pieces for both sides")).toBeVisible();
  await page.goto("/analysis");
  await button(page, "Discard").click();
  await expect(page.getByText("Move the pieces for both sides")).toBeVisible();
  await choose(page, "Drafts");
  await expect(page.getByText("There is no other unsaved work.")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("First idea")).toBeVisible();

  await page.goto("/analysis?variant=janggi");
  await choose(page, "Drafts");
  await button(page, "Discard").click();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await page.getByRole("link", { name: /2 plies/ }).click();
  await expect(page.getByText("First idea")).toBeVisible();
});

test("a duplicated tab works on a draft of its own", async ({ page, context }) => {
  await open(page, LINE);
  await comment(page, "Shared");
  const state = await page.evaluate(() => history.state);
  await page.reload();
  await expect(page.getByText("Shared")).toBeVisible();
  const twin = await context.newPage();
  await twin.addInitScript((state) => history.state ?? history.replaceState(state, ""), state);
  await open(twin, LINE);
  await expect(twin.getByText("Shared")).toBeVisible();
  await comment(twin, "The twin's");
  for (const tab of [twin, page]) await tab.reload();
  await expect(twin.getByText("The twin's")).toBeVisible();
  await expect(page.getByText("Shared")).toBeVisible();
});

test("a note on a large record survives a reload", async ({ page }) => {
  const shuffle = "h9g7 h0g2 g7h9 g2h0 ".repeat(1500);
  await open(page, "/analysis");
  await hand(page, "paste", `1. h2e2 (1. c3c4 ${shuffle}) (1. g3g4 ${shuffle}) (1. a3a4 ${shuffle}) h9g7`);
  await listed(page, "1. h2e2").click();
  // Until the record is stored, the page asks before it lets go.
  const mayLeave = () => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await expect.poll(mayLeave).toBe(true);
  await comment(page, "Deep");
  await page.reload();
  await expectCurrent(page, "1. h2e2");
  await expect(page.getByText("Deep", { exact: true })).toBeVisible();
  await expect(listed(page, "1. a3a4")).toBeVisible();
});

test("with no room to keep a draft, the page asks before it closes", async ({ page }) => {
  await open(page, LINE);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await comment(page, "Precious");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await expect(page.getByText("Precious")).toBeVisible();
});

test("the board works where the database is forbidden, and its draft survives a reload", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
  });
  await open(page, LINE);
  await comment(page, "My idea");
  await page.reload();
  await expect(page.getByText("My idea")).toBeVisible();
});

test("a draft of the first release opens with its notes and its review", NATIVE, async ({ page }) => {
  const draft = await readFile(new URL("released-draft.json", import.meta.url), "utf8");
  await open(page, "/editor");
  await page.evaluate((draft) => {
    sessionStorage.setItem("chuhe.v1.study.17000000000000.5", draft);
    history.replaceState({ study: "chuhe.v1.study.17000000000000.5" }, "", "/analysis?fen=4k4/9/9/9/9/9/9/9/9/3K5+w");
  }, draft);
  await page.reload();
  await expectCurrent(page, "1. a0a1??");
  await expect(page.getByText("Blunder. a0a5 was best.")).toHaveCount(1);
  await expect(page.getByRole("slider", { name: "Red's winning chances" })).toBeVisible();
  await save(page);
  expect(await libraryText(page)).toMatch(/RedAccuracy.*Blunder\. a0a5 was best\.\nMy own note.*\(1\. a0a5/s);
});
