import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import type { Invitations } from "../src/api";
import { clickMove } from "./board";
import { listedMoves, play } from "./game";
import { api, expect, NATIVE, openGame, test } from "./server";

const WITH_FRIEND = { red: { kind: "human" }, black: { kind: "friend" } } as const;
const TIME = { main: 3600, increment: 0, byoyomi: 30, periods: 3 };
const LANGUAGES = ["en", "zh-Hans", "zh-Hant", "ja", "ko", "vi"];

/** What keeps the element from being seen whole: the window's edge, a box that clips it, or something on top. */
function obstacle(element: Element): string | null {
  const box = element.getBoundingClientRect();
  const corners = [box.left + 5, box.right - 5].flatMap((x) => [box.top + 5, box.bottom - 5].map((y) => ({ x, y })));
  const hits = corners.map(({ x, y }) => document.elementFromPoint(x, y));
  const index = hits.findIndex((hit) => !element.contains(hit));
  return index < 0 ? null : `${element.className} has ${hits[index]?.className ?? "nothing"} at corner ${index}`;
}

/** Each of these is there, and wholly in view of a page that has not been scrolled. */
async function expectInView(page: Page, ...parts: (string | Locator)[]) {
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of parts) {
    const found = typeof part === "string" ? page.locator(part) : part;
    await found.first().waitFor();
    for (const each of await found.all()) await expect.poll(() => each.evaluate(obstacle)).toBeNull();
  }
}

/** Changes the language as another tab would. */
function speak(page: Page, language: string) {
  return page.evaluate((language) => {
    localStorage.setItem("chuhe.v1.language", JSON.stringify(language));
    dispatchEvent(new StorageEvent("storage", { key: "chuhe.v1.language" }));
  }, language);
}

async function expectInViewInEveryLanguage(page: Page, ...parts: string[]) {
  for (const language of LANGUAGES.toReversed()) {
    await speak(page, language);
    await test.step(language, () => expectInView(page, ...parts));
  }
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 740, height: 360 },
]) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, lan: true });
    const GAME = [".board-widget", ".play-clock"];

    for (const variant of ["xiangqi", "asakura"] as const) {
      test(
        `offers, the result and a lost connection are in view in ${variant}`,
        NATIVE,
        async ({ page, context, server }) => {
          const id = await openGame(page, { variant, players: WITH_FRIEND, time: TIME });
          const links = await api<Invitations>(page, `GET /games/${id}/invitations`);
          const friend = await context.newPage();
          await friend.goto(links.seats.black?.url ?? "");
          const press = (name: string) => friend.getByRole("button", { name, exact: true }).last().click();
          await play(page, "h2e2");
          await expect(listedMoves(friend)).toHaveCount(1);
          await play(friend, "h9g7");
          await expectInView(page, ...GAME, ".play-turn");

          await press("Offer a draw");
          await expectInViewInEveryLanguage(page, ...GAME, ".notice", ".notice button");
          await press("Take back");
          await expect(page.locator(".notice")).toHaveCount(2);
          await expectInViewInEveryLanguage(page, ...GAME, ".notice", ".notice button");
          await expectInView(friend, ...GAME, ".notice", ".notice button");

          await press("Resign");
          await press("Resign");
          await expectInViewInEveryLanguage(page, ...GAME, ".ruling", ".play-actions");
          await press("Rematch");
          await expectInViewInEveryLanguage(page, ...GAME, ".ruling", ".notice");

          await server.kill();
          await expectInViewInEveryLanguage(page, ".play-pending", ".ruling h2", ".notice");
        },
      );
    }

    test("janggi's set-ups and its pass are in view", async ({ page }) => {
      await openGame(page, { variant: "janggi", time: TIME });
      await expectInViewInEveryLanguage(page, ...GAME, ".play-formations legend", ".play-formations button");
      for (const name of ["Outer elephants", "Left elephant"]) await page.getByRole("button", { name }).click();
      await expectInView(page, ...GAME, ".play-turn", page.getByRole("button", { name: "Pass" }));
    });

    test("an invitation's code is in view", NATIVE, async ({ page }) => {
      await openGame(page);
      await page.getByRole("button", { name: "Invite" }).click();
      await expectInView(page, ".play-qr");
    });

    test("the result of a repetition is in view above its long explanation", async ({ page }) => {
      await openGame(page, { fen: "3k5/R8/9/9/9/9/9/9/9/5K3 w", time: TIME });
      await play(page, "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8");
      await clickMove(page, "a9a8");
      await page.getByRole("button", { name: "Play it anyway" }).click();
      await expect(listedMoves(page)).toHaveCount(7);
      await play(page, "d8d9");
      await expectInViewInEveryLanguage(page, ...GAME, ".ruling [role=status]", ".play-actions");
    });

    test("every lesson's task is in view, with its board, a hint and the way on", async ({ page }) => {
      test.slow();
      const catalogue = readFileSync(new URL("../../crates/app/src/learn/lessons.json", import.meta.url), "utf8");
      const unseen = new Set(Object.keys(JSON.parse(catalogue)));
      await page.goto("/learn");
      // Its words are the longest.
      await speak(page, "vi");
      for (const course of [0, 1, 2]) {
        await page.getByRole("radio").nth(course).check();
        await page.locator(".learn-card").first().click();
        do {
          const id = (await page.locator("[data-exercise]").getAttribute("data-exercise")) ?? "";
          unseen.delete(id);
          const hint = page.getByRole("button", { name: "Gợi ý" });
          if (await hint.isVisible()) await hint.dispatchEvent("click");
          await test.step(id, () => expectInView(page, ".board-widget", ".learn-prompt", ".notice", ".learn-controls"));
          await page.locator(".learn-controls a").dispatchEvent("click");
          await expect(page.locator(`[data-exercise="${id}"]`)).toBeHidden();
        } while (!page.url().endsWith("/learn"));
      }
      expect([...unseen]).toEqual([]);
    });

    test("a refusal and a hint are in view together", async ({ page }) => {
      await page.goto("/learn/drops?step=2");
      await page.getByRole("button", { name: "Hint" }).click();
      await page.locator("[data-point][data-movable]").first().click();
      await page.locator("[data-point=a5]").click();
      await expect(page.locator(".notice")).toHaveCount(2);
      await expectInViewInEveryLanguage(page, ".board-widget", ".learn-prompt", ".notice");
    });
  });
}
