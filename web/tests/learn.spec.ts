import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Attempt } from "../src/api/generated/learn";
import type { PuzzleSummary } from "../src/api/generated/puzzles";
import { clickMove, dragMove, inHand, point } from "./board";
import { api, expect, test } from "./server";

const lessons: Record<string, { variant: string; fen: string }> = JSON.parse(
  readFileSync(new URL("../../crates/app/src/learn/lessons.json", import.meta.url), "utf8"),
);

/** Plays the moves that the server would hint at, until the exercise is solved. */
async function solve(page: Page, id: string) {
  const moves: string[] = [];
  for (;;) {
    const attempt = await api<Attempt>(page, `POST /learn/exercises/${id}`, { moves });
    await expect(page.locator(".board-widget")).toHaveAttribute("data-fen", attempt.board.fen);
    if (!attempt.hint) break;
    if (attempt.hint === attempt.pass) await page.getByRole("button", { name: "Pass" }).click();
    else await clickMove(page, attempt.hint);
    moves.push(attempt.hint);
  }
  await expect(page.getByText("Well done!")).toBeVisible();
}

for (const [variant, name] of [
  ["xiangqi", "Xiangqi"],
  ["asakura", "Asakura xiangqi"],
  ["janggi", "Janggi"],
] as const) {
  test(`the ${variant} course leads through every exercise, and remembers them`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto("/learn");
    await page.getByText(name, { exact: true }).click();
    await page.locator(".learn-card").first().click();
    // The endgames are long, and have a spec of their own.
    const isInCourse = (id: string) => lessons[id]?.variant === variant && !id.startsWith("ending-");
    const left = new Set(Object.keys(lessons).filter(isInCourse));
    while (left.size > 0) {
      const id = (await page.locator("[data-exercise]").getAttribute("data-exercise")) ?? "";
      expect(left.delete(id), id).toBe(true);
      await solve(page, id);
      await page.getByRole("link", { name: "Next" }).click();
      await expect(page.locator(`[data-exercise="${id}"]`)).toBeHidden();
    }
    await page.goto("/learn");
    await expect(page.getByRole("heading", { name: "The pieces" })).toBeVisible();
    const cards = page.locator('.learn-card:not(.learn-puzzle-card, [href*="-endings"])');
    await expect(cards.locator('[data-complete="false"]')).toHaveCount(0);
  });
}

test("an illegal move says why, a wrong one is taken back, and a detour is counted", async ({ page }) => {
  await page.goto("/learn/horse?step=2");
  await clickMove(page, "e4f6");
  await expect(page.locator(".learn-feedback")).toContainText("leg");

  await page.goto("/learn/soldier?step=2");
  await clickMove(page, "e4e5");
  await dragMove(page, "e5e6");
  await expect(page.getByText("could not reach every star")).toBeVisible();
  await expect(point(page, "e5")).toHaveAttribute("data-piece", "red soldier");

  await page.goto("/learn/soldier");
  for (const move of ["e0e1", "c3c4", "c4c5"]) await clickMove(page, move);
  await expect(page.getByText("You took 3 moves; 2 are enough.")).toBeVisible();
});

async function puzzleOnShow(page: Page) {
  const id = (await page.locator(".learn-task").getAttribute("data-exercise")) ?? "";
  return api<PuzzleSummary>(page, `GET /learn/puzzles/${id}`);
}

test("a puzzle refuses a wrong move, gives hints, and leads to the next of the theme", async ({ page }) => {
  const rating = page.locator(".learn-rating");
  await page.goto("/learn");
  await expect(rating).toHaveText("Your rating: 800");
  await page.getByLabel("Theme").selectOption("mate-in-two");
  await page.getByRole("link", { name: "Mate in 2" }).click();
  const { id } = await puzzleOnShow(page);
  const start = await api<Attempt>(page, `POST /learn/exercises/${id}`, {});
  await clickMove(page, start.legal.find((move) => move !== start.hint) ?? "");
  await expect(page.getByText("That is not it.")).toBeVisible();
  await expect(page.locator(".board-widget")).toHaveAttribute("data-fen", start.board.fen);

  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByText("Use this piece")).toBeVisible();
  await page.getByRole("button", { name: "Show the move" }).click();
  await expect(page.locator(".learn-feedback")).toContainText(`→ ${start.hint?.slice(2)}`);
  await solve(page, id);
  await expect(rating).toHaveText(/Your rating: [67]\d\d-\d+/);

  await page.getByLabel("Theme of the next puzzle").selectOption("material");
  await page.getByRole("link", { name: "Next" }).click();
  await expect(page.getByRole("heading", { name: "Win material" })).toBeVisible();
  await expect(page.locator(".learn-patterns")).toHaveCount(0);
  const next = await puzzleOnShow(page);
  await solve(page, next.id);
  await expect(rating).toContainText("+");
  await expect(page.locator(".learn-patterns")).toContainText(`Difficulty ${next.rating}`);
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.locator(".learn-puzzle-card")).toContainText(/Win material1 of/);
});

test("a hint stays beside a refusal and a wrong move", async ({ page }) => {
  await page.goto("/learn/soldier?step=2");
  await clickMove(page, "e4e5");
  await expect(point(page, "e5")).toHaveAttribute("data-movable");
  await page.getByRole("button", { name: "Hint" }).click();
  const notices = page.locator(".learn-feedback .notice");
  await clickMove(page, "e5e4");
  await expect(notices).toHaveText([/soldier/, /Use this piece/]);
  await clickMove(page, "e5e6");
  await expect(notices).toHaveText([/could not reach every star/, /Use this piece/]);
  await expect(point(page, "e5")).toHaveAttribute("data-piece", "red soldier");
  await expect(notices).toHaveText([/could not reach every star/, /Use this piece/]);
});

test("a lesson is played by keyboard alone", async ({ page }) => {
  await page.goto("/learn/soldier");
  await expect(page.getByText("Stars: c4, c5")).toBeAttached();
  await point(page, "c3").focus();
  for (const to of ["c4", "c5"]) {
    await expect(page.locator(":focus")).toHaveAttribute("data-movable");
    for (const key of ["Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await expect(point(page, to)).toHaveAttribute("data-piece", "red soldier");
  }
  await expect(page.getByRole("link", { name: "Next" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText("Across the river")).toBeVisible();
});

test("an address without an exercise says so", async ({ page }) => {
  for (const address of ["/learn/castling", "/learn/horse?step=9", "/learn/puzzles/0"]) {
    await page.goto(address);
    await expect(page.getByText("There is no such lesson or puzzle")).toBeVisible();
  }
});

test.describe("on a phone, in Chinese", () => {
  test.use({ viewport: { width: 360, height: 740 }, locale: "zh-CN", hasTouch: true });

  test("stalemate is a loss, and a drop blocks a check", async ({ page }) => {
    await page.goto("/learn/stalemate");
    await clickMove(page, "c7c8");
    await expect(page.locator(".learn-feedback")).toContainText("困毙");

    await page.goto("/learn/drops?step=2");
    for (const side of ["red", "black"] as const) await expect(inHand(page, side, "soldier")).toBeInViewport();
    await expect(page.locator(".learn-prompt")).toBeInViewport();
    await inHand(page, "red", "soldier").tap();
    await point(page, "e1").tap();
    await expect(page.getByText("完成！")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
