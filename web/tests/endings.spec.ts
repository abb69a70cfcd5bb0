import type { Page } from "@playwright/test";
import type { Attempt } from "../src/api/generated/learn";
import { button, open } from "./analysis-page";
import { clickMove, point } from "./board";
import { ruling } from "./game";
import { api, expect, openGame, test } from "./server";

const analysisOf = (fen: string) => `/analysis?fen=${encodeURIComponent(fen)}`;
const verdict = (page: Page) => page.locator(".ending-line");

test("a small ending gets its verdict unasked, with one for each move", async ({ page }) => {
  await open(page, analysisOf("3ak4/9/9/9/9/4N4/9/9/9/3K5 w"));
  await expect(verdict(page)).toHaveText("Red wins: mate in 15");
  await page.getByRole("tab", { name: "Endgame" }).click();
  const moves = page.locator(".ending-moves button");
  await expect(moves).toHaveCount(10);
  await expect(moves.first()).toContainText("Wins in 15");
  await moves.first().click();
  await expect(verdict(page)).toHaveText("Red wins: mate in 14");
  await button(page, "Add the best line").click();
  await expect(page.locator(".ruling")).toContainText("Red wins");
});

test("a larger table is offered, can be stopped, and is kept", async ({ page }) => {
  await open(page, analysisOf("4k4/9/9/9/4r4/9/9/9/9/RC1K5 w"));
  await expect(verdict(page)).toContainText(/needs a table: about \d+ seconds? and \d+ MB/);
  await button(page, "Make it").click();
  await expect(verdict(page).getByRole("progressbar")).toBeVisible();
  await verdict(page).getByRole("button", { name: "Stop" }).click();

  await open(page, analysisOf("4k4/5P3/3a4b/9/4P4/9/9/9/9/4K4 w"));
  await button(page, "Make it").click();
  await expect(verdict(page)).toContainText("Red wins");
  await page.reload();
  await expect(verdict(page)).toContainText("Red wins");
});

test("a game that is a table draw says so, and the computer agrees", async ({ page }) => {
  const players = { red: { kind: "human" }, black: { kind: "computer", level: 1 } } as const;
  await openGame(page, { fen: "4k4/9/9/9/9/4n4/9/9/4A4/3AK4 w", players });
  const notice = page.locator(".play-offer");
  await expect(notice).toContainText("With best play this ending is a draw.");
  await notice.getByRole("button").click();
  await expect(ruling(page)).toContainText("agree");
});

test("the endgame course counts down, and takes back a move that loses", async ({ page }) => {
  await page.goto("/learn/horse-endings");
  const notice = page.locator(".learn-feedback");
  await expect(notice).toContainText("Mate in 4 with best play.");
  const { hint } = await api<Attempt>(page, "POST /learn/exercises/ending-horse", {});
  await clickMove(page, hint ?? "");
  await expect(notice).toContainText("Mate in 3 with best play.");

  await page.goto("/learn/horse-endings?step=3");
  await expect(notice).toContainText("Hold the draw for 12 more moves.");
  await clickMove(page, "d9d8");
  await expect(notice).toContainText("That loses.");
  await expect(point(page, "d9")).toHaveAttribute("data-piece", "black general");
});
