import type { Locator, Page } from "@playwright/test";
import { clickMove, point } from "./board";
import { button, listedMoves, resign, ruling } from "./game";
import { expect, openGame, test } from "./server";

const AGAINST_COMPUTER = { red: { kind: "human" }, black: { kind: "computer", level: 1 } } as const;

/** Stops the page's timers, so that a second press is in time on a machine of any speed. */
async function freeze(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Presses `target`, waits for what that brings, and presses the same spot again. */
async function pressTwice(page: Page, target: Locator, between: () => Promise<unknown>, { touch = false } = {}) {
  const { x, y } = await target.evaluate((element) => {
    element.scrollIntoView({ block: "nearest" });
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
  await freeze(page);
  await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  // Long enough for a new page's effects to run.
  await page.clock.runFor(100);
  await between();
  await (touch ? page.touchscreen.tap(x + 9, y - 6) : page.mouse.click(x, y));
  await page.clock.resume();
}

for (const [touch, viewport] of [
  [false, { width: 1280, height: 800 }],
  [true, { width: 360, height: 640 }],
] as const) {
  test.describe(touch ? "by finger" : "by mouse", () => {
    test.use({ viewport, hasTouch: touch });

    test("a double click on a set-up does nothing more", async ({ page }) => {
      for (const name of ["Inner elephants", "Outer elephants", "Left elephant", "Right elephant"]) {
        await openGame(page, { variant: "janggi", players: AGAINST_COMPUTER });
        await pressTwice(page, button(page, name), () => button(page, "Pass").waitFor(), { touch });
        await expect(page.getByRole("dialog")).toHaveCount(0);
        await clickMove(page, "a3a4");
        await expect(point(page, "a4")).toHaveAttribute("data-piece", "red soldier");
        await expect(listedMoves(page)).toHaveCount(2);
        await expect(page.getByText("declines")).toBeHidden();
      }
    });

    test("Han's double click does not choose for Cho, but a later click does", async ({ page }) => {
      await openGame(page, { variant: "janggi" });
      const cho = page.getByRole("group", { name: "Choose Cho's set-up" });
      await pressTwice(page, button(page, "Left elephant"), () => cho.waitFor(), { touch });
      await button(page, "Outer elephants").click();
      await expect(point(page, "b0")).toHaveAttribute("data-piece", "red elephant");
      await expect(point(page, "h0")).toHaveAttribute("data-piece", "red elephant");
    });

    test("a dialog outlasts the double click that opened it", async ({ page }) => {
      await openGame(page);
      await pressTwice(page, button(page, "Resign"), () => page.getByRole("dialog").waitFor(), { touch });
      await button(page, "Cancel").click();
      await resign(page);
      await expect(ruling(page)).toContainText("Red resigned.");
    });

    test("a double click on Skip passes one step", async ({ page }) => {
      await page.goto("/learn/horse");
      const skip = page.getByRole("link", { name: "Skip" });
      const first = await page.locator(".learn-prompt").innerText();
      await pressTwice(page, skip, () => expect(page.locator(".learn-prompt")).not.toHaveText(first), { touch });
      await expect(page).toHaveURL(/horse\?step=2$/);
    });

    test("a double click on Hint does not give the move away", async ({ page }) => {
      await page.goto("/learn/horse");
      await pressTwice(page, button(page, "Hint"), () => page.getByText("Use this piece").waitFor(), { touch });
      await expect(page.getByText("Use this piece")).toBeVisible();
    });
  });
}

test("a control that stays the same takes every click", async ({ page }) => {
  await page.goto("/analysis?moves=h2e2,h9g7,h0g2,i9h9");
  await page.keyboard.press("End");
  await expect(point(page, "h9")).toHaveAttribute("data-piece", "black chariot");
  await button(page, "Previous move").click({ clickCount: 3 });
  await expect(point(page, "h9")).toHaveAttribute("data-piece", "black horse");
});
