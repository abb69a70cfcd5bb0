import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, open } from "./analysis-page";
import { clickMove } from "./board";
import { listedMoves, play } from "./game";
import { api, expect, openGame, test } from "./server";

const name = (page: Page) => page.locator(".openings-line");

test("a game's opening is named as it unfolds, and the computer knows it", async ({ page }) => {
  const players = { red: { kind: "human" }, black: { kind: "computer", level: 12 } } as const;
  await openGame(page, { variant: "xiangqi", players });
  await expect(name(page)).toHaveCount(0);
  await play(page, "b2e2");
  await expect(listedMoves(page)).toHaveCount(2);
  await expect(name(page)).toHaveText(/^(B01|B05|B00|D00|D50) (Central cannon|Same-side cannons)/);

  await page.goto("/analysis?moves=b2e2");
  await page.getByRole("tab", { name: "Openings" }).click();
  await expect(page.getByRole("link", { name: "CC BY 4.0" })).toBeVisible();
  await expect(page.locator(".library-moves [data-move]").first()).toHaveAttribute("data-move", "b9c7");
});

test("a search becomes a book, which opens beside the analysis board", async ({ page }) => {
  await api(page, "POST /library/games", '[Red "Ann"] 1. h2e2 h7e7 2. h0g2 1-0');
  await page.goto("/library");
  await button(page, "Make…").click();
  await button(page, "Make an opening book").click();
  const download = page.waitForEvent("download");
  await button(page, "Make and download").click();
  const book = readFileSync(await (await download).path());
  await expect(page.getByText("The book has 3 moves.")).toBeVisible();

  await open(page, "/analysis");
  await page.getByRole("tab", { name: "Openings" }).click();
  const choose = async (name: string, buffer: Buffer) => {
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Open a book (.xqb)").click();
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
  };
  await choose("notes.xqb", Buffer.from("1. h2e2"));
  await expect(page.getByText("This file is not an .xqb opening book.")).toBeVisible();
  await choose("mine.xqb", book);
  const table = page.getByRole("table", { name: "mine.xqb" });
  await expect(table.getByRole("row", { name: "h2e2 2 1 / 0 / 0" })).toBeVisible();
  await clickMove(page, "b2e2");
  await table.getByRole("button", { name: "b7e7" }).click();
  await expect(name(page)).toHaveText("D00 Same-side cannons, deferred chariots");
  await button(page, "Close the book").click();
  await expect(table).toHaveCount(0);
});
