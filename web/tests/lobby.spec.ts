import type { Page } from "@playwright/test";
import type { SavedGame } from "../src/api";
import { button, startFromLobby } from "./game";
import { api, expect, test } from "./server";

const FEN = "3k5/9/9/9/9/9/9/9/R8/4K4 w";

async function openExtras(page: Page) {
  await page.goto("/");
  await page.getByText("Handicap, position and rules").click();
}

test("a handicap stays with the player who gives it, whichever side is chosen or drawn", async ({ page }) => {
  const cases = [
    { giver: "Your opponent", side: "Black", kind: "computer" },
    { giver: "You", side: "Red", kind: "human" },
    { giver: "Your opponent", side: "Random", draw: 0, kind: "computer" },
    { giver: "Your opponent", side: "Random", draw: 0.9, kind: "computer" },
  ];
  for (const { giver, side, draw, kind } of cases) {
    await openExtras(page);
    if (draw !== undefined) await page.evaluate((draw) => Object.assign(Math, { random: () => draw }), draw);
    await page.getByLabel("Handicap", { exact: true }).selectOption("two-chariots");
    await startFromLobby(page, giver, side);
    const game = await api<SavedGame>(page, `GET /games/${page.url().split("/").at(-1)}`);
    expect(game.players[game.start.fen.includes("R") ? "black" : "red"].kind, `${giver}, ${side}`).toBe(kind);
  }
});

test("a position, a handicap and each game's rules outlast the other choices", async ({ page }) => {
  await openExtras(page);
  const fen = page.getByLabel("Starting position (FEN)");
  const handicap = page.getByLabel("Handicap", { exact: true });
  const choose = (name: string) => page.getByRole("radio", { name, exact: true }).check();
  await handicap.selectOption("horse");
  await fen.fill(FEN);
  await expect(handicap).toBeDisabled();
  await choose("Asakura xiangqi");
  await page.getByLabel("The game ends").selectOption("capture");
  await choose("Janggi");
  await choose("Asakura xiangqi");
  await expect(fen).toHaveValue(FEN);
  await expect(page.getByLabel("The game ends")).toHaveValue("capture");
  await fen.clear();
  await expect(handicap).toHaveValue("horse");
});

test("each game's rule book is remembered, and sets its switches", async ({ page }) => {
  await page.goto("/");
  const book = page.getByLabel("Rule book");
  const choose = (name: string) => page.getByRole("radio", { name, exact: true }).check();
  await book.selectOption("chinese");
  await choose("Janggi");
  await book.selectOption("kakao");
  await page.reload();
  await expect(book).toHaveValue("kakao");
  await choose("Asakura xiangqi");
  await expect(book).toHaveCount(0);
  await choose("Xiangqi");
  await expect(book).toHaveValue("chinese");
  await startFromLobby(page);
  const game = await api<SavedGame>(page, `GET /games/${page.url().split("/").at(-1)}`);
  expect(game.start.rules).toBe("repetition=cxa");

  await page.goto("/?variant=janggi&rules=bikjang=off");
  await expect(book).toHaveValue("custom");
});

test("a position of one game chooses that game, and one of several asks", async ({ page }) => {
  await openExtras(page);
  const fen = page.getByLabel("Starting position (FEN)");
  const game = (name: string) => page.getByRole("radio", { name, exact: true });
  await fen.fill("rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w");
  await expect(game("Janggi")).toBeChecked();
  await game("Xiangqi").check();
  await expect(button(page, "Janggi")).toBeVisible();
  await expect(game("Xiangqi")).toBeChecked();

  await fen.fill(FEN);
  await button(page, "Janggi").click();
  await expect(game("Janggi")).toBeChecked();
  await expect(fen).toHaveValue(FEN);
});
