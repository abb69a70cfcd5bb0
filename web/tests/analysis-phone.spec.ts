import type { Locator, Page } from "@playwright/test";
import { button, comment, hand, holdReviews, open } from "./analysis-page";
import { clickMove } from "./board";
import { expect, test } from "./server";

async function expectInView(page: Page, ...parts: Locator[]) {
  await expect(parts[0] ?? page.locator("main")).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [...parts, page.locator(".board-widget")]) await expect(part).toBeInViewport({ ratio: 0.99 });
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 740, height: 360 },
]) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    test("a result, a record's faults and restored work are in view", async ({ page }) => {
      await open(page, "/analysis?fen=3k5/R8/9/9/9/9/9/9/9/5K3+w&moves=a8a9,d9d8,a9a8,d8d9,a8a9,d9d8,a9a8,d8d9");
      await expectInView(page, page.getByRole("heading", { name: /Black wins/ }), button(page, "Previous move"));
      await hand(page, "paste", '[Variant "asakura"]\n1. h2e2 a9a0');
      await expectInView(page, page.getByText("The record has faults"));
      await comment(page, "A note");
      await page.goto("/analysis");
      await expectInView(page, page.getByText("Your unsaved work is back."), button(page, "Discard"));
    });

    test("a review's trouble, and the task of trying again, are in view", async ({ page }) => {
      const reviews = await holdReviews(page);
      await open(page, "/analysis?variant=asakura&fen=4k4/4a4/9/9/r8/9/9/9/9/R2K5+w&moves=a0a1,a5a1&review=1");
      await expectInView(page, page.getByText("Chuhe is not answering"), button(page, "Cancel"));
      await reviews.holdNoMore();
      await button(page, "Cancel").click();
      await button(page, "Review the game").click();
      await page.getByRole("region", { name: "Red" }).getByRole("button", { name: "Try again" }).click();
      await expectInView(page, page.getByText("Find a better move for Red."), button(page, "Show the solution"));
      await clickMove(page, "a0a1");
      await expectInView(page, page.getByText("a0a1 is not good enough"));
    });

    test("the editor's faults and its undo are in view", async ({ page }) => {
      await open(page, "/editor?variant=asakura&fen=9/9/9/9/9/9/9/9/R8/3K5+w");
      await expectInView(page, page.getByRole("alert").getByRole("listitem").first(), button(page, "Undo"));
    });
  });
}
