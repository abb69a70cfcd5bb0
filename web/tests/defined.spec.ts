import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { listed, open, save } from "./analysis-page";
import { clickMove, inHand, point, spare } from "./board";
import { button, listedMoves, play, startFromLobby } from "./game";
import { expect, openGame, test } from "./server";

const TALL = `format = 1
name = "tall"
title = "<i>Tall</i>"
start = "4k/P4/5/5/5/5/5/4p/5/K4"
board = { files = 5, ranks = 10 }
zones.last = "*10"
[pieces]
K = { name = "king", moves = "K", royal = true }
R = { name = "tower", symbol = "<&", moves = "R" }
N = { name = "knight", moves = "N" }
P = { name = "pawn", moves = "fW", promotes-to = ["N", "R"], promotion = "forced", promotion-zone = "last" }
`;

function openFile(page: Page, text: string) {
  const file = { name: "tall.toml", mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.getByRole("dialog").locator("[type=file]").setInputFiles(file);
}

test("a user's file is opened, explained, played, resumed and found in the library", async ({ page }) => {
  await page.goto("/");
  await button(page, "More games").click();
  await openFile(page, TALL.replace("royal", "regal"));
  await expect(page.getByRole("alert")).toContainText("regal");
  await openFile(page, TALL);
  await expect(page.getByRole("radio", { name: "<i>Tall</i>" })).toBeChecked();
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog")).toContainText("it must promote to knight or tower");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press("Escape");

  await startFromLobby(page, "Computer");
  await point(page, "c1").focus();
  await page.keyboard.type("a9a10");
  await button(page, "tower").press("Enter");
  await expect(listedMoves(page)).toHaveCount(2);
  await page.reload();
  await expect(point(page, "a10")).toHaveAttribute("data-piece", "red R");

  await page.goto("/library");
  await button(page, "<i>Tall</i> · 1 game").click();
  await page.locator(".library-found li a").first().click();
  await expect(point(page, "a10")).toHaveAttribute("data-piece", "red R");
});

test("pieces turn over by choice, go to the hand and are dropped, under a file's switches", async ({ page }) => {
  await openGame(page, { variant: "asakura-shogi", rules: "elephant-drops=on", fen: "4k4/4e4/9/4P4/9/9/9/9/2K1R4 w" });
  await clickMove(page, "e6e7");
  await page.keyboard.press("Escape");
  await expect(point(page, "e6")).toHaveAttribute("data-piece", "red P");
  await clickMove(page, "e6e7");
  await button(page, "Tokin").click();
  await expect(listedMoves(page)).toHaveCount(1);
  await play(page, "e8e7");
  await clickMove(page, "e1e7");
  await button(page, "Do not promote").click();
  await expect(inHand(page, "red", "E")).toHaveAttribute("data-count", "1");
  await play(page, "e9d9");
  await inHand(page, "red", "E").click();
  await point(page, "a5").click();
  await expect(listedMoves(page)).toHaveCount(5);
  await inHand(page, "black", "P").and(page.locator("[data-movable]")).click();
  await point(page, "a1").click();
  await expect(page.getByText("The pawn cannot be dropped on a1.")).toBeVisible();
});

test("chess is analysed, reviewed, saved and edited", async ({ page }) => {
  await open(page, "/analysis?variant=chess&fen=4k3/3p4/8/4P3/8/8/8/4K2R+b+K&moves=d7d5", { engine: true });
  await expect(page.locator("[data-arrow]").first()).toBeAttached();
  await clickMove(page, "e5d6");
  await expect(point(page, "d5")).not.toHaveAttribute("data-piece");
  await clickMove(page, "e8d7");
  await clickMove(page, "e1g1");
  await expect(listed(page, "3. e1g1")).toBeVisible();
  await expect(point(page, "f1")).toHaveAttribute("data-piece", "red R");
  await page.getByRole("tab", { name: "Review" }).click();
  await expect(page.getByText("Accuracy").first()).toBeVisible();
  await save(page);

  await page.goto("/editor?variant=chess");
  await spare(page, "black", "N").click();
  await point(page, "h1").click();
  await expect(page.getByRole("textbox", { name: "FEN" })).toHaveValue(/RNBQKBNn w Qkq - 0 1$/);
});
