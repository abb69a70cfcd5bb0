import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { clickMove, point } from "./board";
import { startFromLobby } from "./game";
import { expect, NATIVE, test } from "./server";

const file = (page: Page) => page.getByRole("textbox", { name: "The game's file" });
const status = (page: Page) => page.getByTestId("workshop-status");
const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const spot = (page: Page, id: string) => page.locator(`[data-spot="${id}"]`).click();

test("a game is made by clicks and typing, kept, shared and played", async ({ page, browser }) => {
  await page.goto("/workshop");
  await page.getByRole("button", { name: "Xiangqi", exact: true }).click();
  await expect(file(page)).toHaveValue(/extends = "xiangqi"/);
  await file(page).fill(`# Mine\n${await file(page).inputValue()}titel = "Seven"\n`);
  await expect(status(page)).toContainText("Line 5 · titel: There is no such key. Did you mean title?");
  await expect(page.getByRole("button", { name: "Play" })).toBeDisabled();

  await page.getByRole("radio", { name: "horse" }).check();
  await spot(page, "0,2");
  await tab(page, "Board");
  await page.getByLabel("Files").selectOption("7");
  await page.getByLabel("Ranks").selectOption("7");
  await spot(page, "d1");
  await expect(file(page)).toHaveValue(/^# Mine\n.*\/C2N2C\/.*moves = "fD nN"/s);
  await page.getByRole("button", { name: "Undo" }).click();
  await page.reload();
  await expect(file(page)).toHaveValue(/\/C5C\//);
  await page.getByRole("button", { name: "Redo" }).click();
  await expect(file(page)).toHaveValue(/\/C2N2C\//);
  const text = (await file(page).inputValue()).replace("titel", "title");
  await file(page).fill(text);
  await expect(status(page)).toContainText("can be played");

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the file" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(text);
  await page.getByRole("button", { name: "Share" }).click();
  const friend = await browser.newPage({ locale: "ja", viewport: { width: 360, height: 640 } });
  await friend.goto(await page.getByLabel("Link to the workshop").inputValue());
  await expect(friend.getByRole("textbox", { name: "ゲームのファイル" })).toHaveValue(text);
  await friend.getByRole("tab", { name: "盤" }).click();
  await friend.getByRole("radio", { name: "消す" }).check();
  await spot(friend, "d0");
  await expect(status(friend)).toContainText("Red に玉駒がありません。");
  await expect(status(friend)).toBeInViewport();
  await friend.close();

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Play" }).click();
  await startFromLobby(page, "Computer");
  await clickMove(page, "a0a2");
  await expect(point(page, "a2")).toHaveAttribute("data-piece", "red N");
});

test("a file from Windows opens, and the lab compares it with its parent", NATIVE, async ({ page }) => {
  const text = 'format = 1\nname = "tiny"\ntitle = "小将棋"\nextends = "minishogi"\n';
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.goto("/workshop");
  await page.locator("input[type=file]").setInputFiles({ name: "tiny.toml", mimeType: "text/plain", buffer });
  await expect(file(page)).toHaveValue(text);
  await tab(page, "Rules");
  await page.getByRole("switch", { name: "Captured pieces can be dropped" }).uncheck();
  await page.getByRole("button", { name: "Try in the lab" }).click();
  await page.getByLabel("Games", { exact: true }).selectOption("20");
  await page.getByLabel("Nodes a move").selectOption("100");
  await page.getByRole("button", { name: "Start the run" }).click();
  await expect(page.getByTestId("lab-progress")).toContainText("Finished · 48 of 48 games", { timeout: 60_000 });
  await expect(page.getByRole("row", { name: /Measures/ })).toContainText(/小将棋.*Minishōgi/);
  await expect(page.getByRole("row", { name: /Sente's score/ })).toContainText(/%.*….*%.*….*%/);
});
