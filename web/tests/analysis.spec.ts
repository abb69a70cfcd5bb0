import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, expectCurrent, hand, listed, open } from "./analysis-page";
import { clickMove, dragMove, inHand, point } from "./board";
import { expect, NATIVE, test } from "./server";

const CHECKS = "fen=3k5/R8/9/9/9/9/9/9/9/5K3+w&moves=a8a9,d9d8,a9a8,d8d9,a8a9,d9d8,a9a8";
const CHARIOT_IN_HAND = "/analysis?variant=asakura&fen=3k5/9/9/9/9/9/9/9/9/4K4[R]+w";
const MARKUP = '<img src=x onerror="document.title=1">';

const lines = (page: Page) => page.getByRole("list", { name: "Engine lines" }).getByRole("listitem");

async function download(page: Page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  return { name: file.suggestedFilename(), path: await file.path() };
}

test("variations are made, walked, promoted, deleted and restored from the keyboard", async ({ page }) => {
  await open(page, "/analysis?moves=h2e2,h9g7,h0g2&ply=1");
  await clickMove(page, "h7e7");
  await expectCurrent(page, "1… h7e7");
  await page.keyboard.press("ArrowUp");
  await expectCurrent(page, "1… h9g7");
  await page.keyboard.press("End");
  await expectCurrent(page, "2. h0g2");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("p");
  await expect(page.locator(".analysis-pair")).toHaveText(/h2e2.*h7e7/);
  await page.keyboard.press("Delete");
  await expect(listed(page, "1… h7e7")).toBeHidden();
  await page.keyboard.press("z");
  await expectCurrent(page, "1… h7e7");
});

test("comments, signs and variations survive a reload, and the notation can be changed", async ({ page }) => {
  await open(page, "/analysis?moves=h2e2&ply=0");
  await dragMove(page, "c3c4");
  await expectCurrent(page, "1. c3c4");
  await page.keyboard.press("c");
  await expect(page.getByRole("textbox", { name: "Comment" })).toBeFocused();
  await page.keyboard.type("A flexible start");
  await button(page, "Interesting move").click();
  await page.reload();
  await expectCurrent(page, "1. c3c4!?");
  await expect(page.getByText("A flexible start")).toBeVisible();

  await button(page, "Tools and settings").click();
  await page.getByRole("radio", { name: "C2=5" }).check();
  await button(page, "Close").click();
  await expect(listed(page, "1. C2=5")).toBeVisible();
});

test("an illegal move says why", async ({ page }) => {
  await open(page, "/analysis");
  await dragMove(page, "b0d1");
  await expect(page.locator(".toast")).toContainText(/leg.*c0/);
});

test("the engine shows several lines with arrows, and a click plays one", async ({ page }) => {
  await open(page, "/analysis?variant=asakura", { engine: true });
  await expect(lines(page)).toHaveCount(3);
  await expect(page.locator("[data-arrow]").first()).toBeAttached();
  await lines(page).first().getByRole("button").nth(1).click();
  await expect(page.locator(".analysis-pair").getByRole("button")).toHaveCount(2);
  await page.keyboard.press("x");
  await expect(lines(page).first().getByRole("button").first()).toHaveText(/^2…/);
});

test("the engine knows that the next move makes Red's check perpetual", async ({ page }) => {
  await open(page, `/analysis?${CHECKS}`, { engine: true });
  await expect(lines(page).first().getByRole("button").first()).toHaveText("4… d8d9");
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "0");
  await page.keyboard.press("b");
  await expect(page.getByRole("heading", { name: /Black wins/ })).toBeVisible();
});

test("leaving the page ends the analysis", NATIVE, async ({ page }) => {
  const opened = page.waitForEvent("websocket");
  await open(page, "/analysis", { engine: true });
  const closed = (await opened).waitForEvent("close");
  await expect(lines(page)).toHaveCount(3);
  await button(page, "Edit position").click();
  expect((await closed).isClosed()).toBe(true);
});

test("after a drop, a take-back and a reload, the chariot in hand has the same targets", async ({ page }) => {
  const targets = async () => {
    await inHand(page, "red", "chariot").and(page.locator("[data-movable]")).click();
    await expect(page.locator("[data-target]").first()).toBeAttached();
    return page.locator("[data-target]").evaluateAll((all) => all.map((one) => one.getAttribute("data-point")));
  };
  await open(page, CHARIOT_IN_HAND);
  const before = await targets();
  expect(before).toHaveLength(88);
  await point(page, "a0").click();
  await expectCurrent(page, "1. R@a0");
  await button(page, "Previous move").click();
  await page.reload();
  expect(await targets()).toEqual(before);
});

test("a pasted record opens with its text as text, and Back returns to the earlier work", async ({ page }) => {
  await open(page, "/analysis");
  await clickMove(page, "c3c4");
  await expectCurrent(page, "1. c3c4");
  await hand(page, "paste", `[Red "${MARKUP.replaceAll('"', "'")}"]\n1. 炮二平五 {${MARKUP}} 马８进７ (1... 炮８平５)`);
  await expect(listed(page, "1… h7e7")).toBeVisible();
  await expect(page.getByText(MARKUP)).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
  await page.goBack();
  await expectCurrent(page, "1. c3c4");
});

test("a dropped file of several games offers a choice, and a damaged game says where", async ({ page }) => {
  await open(page, "/analysis");
  await hand(page, "drop", '[Red "Ann"]\n1. h2e2 *\n\n[Red "Bo"]\n1. c3c4 h9g7 2. a0a9 *');
  await page.getByRole("dialog", { name: "2 games in this file" }).getByRole("button", { name: /Bo/ }).click();
  await expect(listed(page, "1… h9g7")).toBeVisible();
  await page.getByText("The record has faults").click();
  await expect(page.getByText(/Game 2 · ply 3.*a0a9.*blocked/)).toBeVisible();
});

test("text that is no record is refused, and a FEN with hands opens as Asakura", async ({ page }) => {
  await open(page, "/analysis");
  await button(page, "Open").click();
  const [dialog, field] = [page.getByRole("dialog"), page.getByRole("textbox")];
  await field.fill("a shopping list");
  await dialog.getByRole("button", { name: "Open" }).click();
  await expect(dialog.getByRole("alert")).toContainText("No game found");
  await field.fill("3kr4/9/9/9/9/9/9/9/9/4K4[P] w");
  await dialog.getByRole("button", { name: "Open" }).click();
  await clickMove(page, "P@e1");
  await expectCurrent(page, "1. P@e1");
});

test("every format is exported and opens again", async ({ page }) => {
  await open(page, "/analysis");
  await hand(page, "paste", '[Red "胡荣华"]\n1. h2e2 {中炮} h9g7 (1... h7e7)');
  for (const format of ["PGN", "XQF", "DhtmlXQ", "JSON"]) {
    await expect(listed(page, "1… h7e7")).toBeVisible();
    await button(page, "Share and export").click();
    await page.getByRole("tab", { name: "Record" }).click();
    await page.getByRole("radio", { name: format }).check();
    const file = await download(page);
    expect(file.name).toMatch(/^胡荣华\.\w+$/);
    await page.goto("/analysis?moves=a3a4");
    await button(page, "Open").click();
    await page.locator("input[type=file]").setInputFiles(file.path);
    await expect(page.getByText("中炮")).toBeVisible();
  }
});

test("pictures are exported, and the link leads to the same position", async ({ page }) => {
  await open(page, "/analysis?variant=asakura&moves=h2e2,h9g7&ply=1&side=black");
  await button(page, "Share and export").click();
  const link = await page.getByLabel("Link to this position", { exact: true }).inputValue();
  await page.getByRole("tab", { name: "Picture" }).click();
  for (const format of ["PNG", "SVG", "GIF"]) {
    await page.getByRole("radio", { name: format }).check();
    const start = (await readFile((await download(page)).path, "latin1")).slice(0, 4);
    expect(start.toUpperCase()).toContain(format);
  }
  await page.goto("/editor");
  await page.goto(link);
  await expectCurrent(page, "1. h2e2");
  await expect(page.locator(".board-widget")).toHaveAttribute("data-orientation", "black");
  await expect(inHand(page, "red", "chariot")).toBeVisible();
});

test("a bad link says what is wrong with it", async ({ page }) => {
  await page.goto("/analysis?fen=9/9/9/9/9/9/9/9/R8/3K5+w");
  await expect(page.getByRole("alert")).toContainText(/general/i);
  await page.goto("/analysis?moves=h2e2,a9a0");
  await expect(page.getByRole("alert")).toContainText("ply 2, a9a0");
});

test("at 360 px both hands show and nothing overflows, in every language", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, CHARIOT_IN_HAND, { engine: true });
  for (const language of ["en", "zh-Hans", "zh-Hant", "ja", "ko", "vi"]) {
    await page.evaluate((language) => localStorage.setItem("chuhe.v1.language", `"${language}"`), language);
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(inHand(page, "red", "chariot")).toBeInViewport();
    await expect(inHand(page, "black", "chariot")).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  }
});

test("a line saved to the library shows in the opening explorer, which plays its moves", async ({ page }) => {
  await open(page, "/analysis?moves=c3c4,g6g5&ply=0");
  await button(page, "Tools and settings").click();
  await page.getByRole("button", { name: /library/ }).click();
  await expect(page.locator(".toast")).toContainText(/saved/i);
  await page.goto("/analysis");
  await page.getByRole("tab", { name: "Openings" }).click();
  await page.getByRole("button", { name: /c3c4/ }).click();
  await expect(point(page, "c4")).toHaveAttribute("data-piece", "red soldier");
  await page.getByRole("tabpanel").getByRole("link").first().click();
  await expect(listed(page, "1… g6g5")).toBeVisible();
});

test("a large tree shows only the variations that are entered", async ({ page }) => {
  const shuffle = "h9g7 h0g2 g7h9 g2h0 ".repeat(200);
  await open(page, "/analysis");
  await hand(page, "paste", `1. h2e2 (1. c3c4 ${shuffle}) h9g7`);
  await expect(listed(page, "1. c3c4")).toBeVisible();
  await expect(listed(page, "2. h0g2")).toBeHidden();
  await listed(page, "1. c3c4").click();
  await expect(listed(page, "2. h0g2")).toBeVisible();
});
