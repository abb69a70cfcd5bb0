import type { Page } from "@playwright/test";
import { addToLibrary, button, choose, comment, hand, libraryText, listed, open, save } from "./analysis-page";
import { clickMove } from "./board";
import { api, expect, movesOf, NATIVE, openGame, test } from "./server";

const GAME = '[Event "Sprnig"]\n[Red "Ann"]\n1. h2e2 {First} h9g7 {Second} ({Or} 1... h7e7) (1... b9c7) 2. h0g2 *';

async function expectGames(page: Page, count: number) {
  await expect.poll(async () => (await libraryText(page)).match(/\[Result /g)?.length ?? 0).toBe(count);
}

test("saving replaces the game with its last version, whatever was changed", async ({ page }) => {
  await open(page, await addToLibrary(page, GAME));
  await listed(page, "1. h2e2").click();
  await comment(page, "Rewritten {in braces}");
  await listed(page, "1… h9g7").click();
  await comment(page, "");
  await listed(page, "1… b9c7").click();
  await button(page, "Delete from here").click();
  await save(page);

  await listed(page, "1… h7e7").click();
  await button(page, "Comment").click();
  await page.getByRole("textbox", { name: "Before the variation" }).fill("Sharper is");
  await listed(page, "2. h0g2").click();
  await clickMove(page, "i9h9");
  await expect(listed(page, "2… i9h9")).toBeVisible();
  await choose(page, "Game details");
  for (const [label, text] of Object.entries({ Event: "Spring", Red: "Anne", Title: "A study" })) {
    await page.getByRole("dialog").getByLabel(label, { exact: true }).fill(text);
  }
  await page.keyboard.press("Escape");
  await save(page);

  await expectGames(page, 1);
  const text = (await libraryText(page)).replaceAll(/\s+/g, " ");
  for (const kept of ['"Spring"', '"Anne"', '"A study"', "Rewritten", "({Sharper is} 1...", "2. h0g2 i9h9"]) {
    expect(text).toContain(kept);
  }
  expect(text).not.toMatch(/Sprnig|First|Second|b9c7|\{Or/);
});

test("a new game is added once however often it is saved, and a copy leaves it alone", async ({ page }) => {
  await open(page, "/analysis");
  await hand(page, "paste", GAME);
  await listed(page, "1. h2e2").click();
  await button(page, "Save").dblclick();
  await expect(page).toHaveURL(/library=1/);
  await page.reload();
  await comment(page, "Original");
  await save(page);
  await expectGames(page, 1);

  await comment(page, "Copied");
  await choose(page, "Save as a copy");
  await expect(page).toHaveURL(/library=2/);
  await comment(page, "Copied and changed");
  await save(page);
  expect((await libraryText(page)).match(/Original|Copied[\s\w]*/g)?.length).toBe(2);
  await page.goto("/analysis?library=1");
  await expect(page.getByText("Original")).toBeVisible();
});

test("a tab that is behind is asked, and can keep both versions or overwrite", async ({ page, context }) => {
  const address = `${await addToLibrary(page, GAME)}&ply=1`;
  const tabs = { second: await context.newPage(), third: await context.newPage() };
  for (const tab of [page, tabs.second, tabs.third]) await open(tab, address);
  await comment(page, "one");
  await save(page);

  for (const [name, tab] of Object.entries(tabs)) {
    await comment(tab, name);
    await button(tab, "Save").click();
    await expect(tab.getByRole("dialog")).toContainText("has changed since you opened it");
  }
  expect(await libraryText(page)).not.toMatch(/second|third/);
  await button(tabs.second, "Save as a copy").click();
  await expectGames(page, 2);
  expect((await libraryText(page)).match(/\{(one|second)\}/g)).toHaveLength(2);
  await button(tabs.third, "Overwrite").click();
  await expect.poll(() => libraryText(page)).toContain("{third}");

  await page.reload();
  await expect(page.getByText("third")).toBeVisible();
});

test(
  "a game that was deleted meanwhile is saved as a copy, and a failed save stays unsaved",
  NATIVE,
  async ({ page, server }) => {
    await open(page, `${await addToLibrary(page, GAME)}&ply=1`);
    await comment(page, "Keep me");
    await server.kill();
    await button(page, "Save").click();
    await expect(page.locator(".toast")).toHaveAttribute("data-tone", "error");
    await expect(page.locator(".analysis-title")).toContainText("Unsaved");
    await server.start();
    await api(page, "DELETE /library/games/1");
    await button(page, "Save").click();
    await expect(page.getByRole("dialog")).toContainText("deleted");
    await button(page, "Save as a copy").click();
    await expect.poll(() => libraryText(page)).toContain("Keep me");
  },
);

test("notes on a played game stay with it, saved or not, while it goes on", async ({ page }) => {
  await open(page, "/analysis");
  const id = await openGame(page);
  const play = async (move: string) => {
    await page.goto(`/game/${id}`);
    await clickMove(page, move);
    await expect.poll(() => movesOf(page, id)).toContain(move);
    await page.goto(`/analysis?game=${id}`);
  };
  await play("h2e2");
  await expect(page.locator(".analysis-title")).not.toContainText("Player");
  await comment(page, "Saved note");
  await save(page);
  await play("h9g7");
  await comment(page, "Later note");
  await play("h0g2");
  await expect(listed(page, "2. h0g2")).toBeVisible();
  await save(page);
  await expectGames(page, 1);
  expect(await libraryText(page)).toMatch(/Saved note.*h9g7\s\{Later note\}.*h0g2/s);
});
