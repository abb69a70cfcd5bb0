import type { Page } from "@playwright/test";
import { clickMove } from "./board";
import { expect, NATIVE, test } from "./server";

async function solveFirstSoldierStep(page: Page, origin: string) {
  await page.goto(new URL("/learn/soldier", origin).href);
  for (const move of ["c3c4", "c4c5"]) await clickMove(page, move);
  await expect(page.getByText("Well done!")).toBeVisible();
}

const card = (page: Page, name: string) => page.locator(`.learn-card[href^="/learn/${name.toLowerCase()}?"]`);

async function expectAllSaved(page: Page) {
  await expect.poll(() => page.evaluate(() => localStorage.getItem("chuhe.v1.learn.unsaved"))).toBe("[]");
}

test(
  "progress reaches another tab, and outlasts a restart on another port",
  NATIVE,
  async ({ page, context, program }) => {
    const other = await context.newPage();
    await other.goto("/learn");
    await expect(card(other, "Soldier")).toContainText("0 of");
    await solveFirstSoldierStep(page, program.url);
    await expect(card(other, "Soldier")).toContainText("1 of");
    await expectAllSaved(page);

    await program.restartOnAnotherPort();
    await page.goto(`${program.url}learn`);
    await expect(card(page, "Soldier")).toContainText("1 of");
  },
);

test("what an earlier version kept in the browser is taken over on any page", NATIVE, async ({ page, program }) => {
  await solveFirstSoldierStep(page, program.url);
  await page.evaluate(() => localStorage.setItem("chuhe.v1.learn.solved", '["horse-leg", "no such step"]'));
  await page.goto("/");
  await expect.poll(async () => (await (await page.request.get("/api/learn/progress")).json()).solved).toHaveLength(2);

  await program.restartOnAnotherPort();
  await page.goto(`${program.url}learn`);
  for (const lesson of ["Soldier", "Horse"]) await expect(card(page, lesson)).toContainText("1 of");
});

test("progress that could not be saved is reported, and saved later", NATIVE, async ({ page, program }) => {
  await page.route("**/api/learn/progress", (route) => route.abort());
  await solveFirstSoldierStep(page, program.url);
  await expect(page.locator(".toast")).toBeVisible();
  await page.unrouteAll();
  await page.goto("/");
  await expectAllSaved(page);
  expect((await (await page.request.get("/api/learn/progress")).json()).solved).toHaveLength(1);
});

test.describe("a guest", NATIVE, () => {
  test.use({ lan: true });

  test("is welcomed at the bare address, and learns with progress of their own", async ({ page, program }) => {
    const refused: string[] = [];
    page.on("response", (response) => response.status() >= 400 && refused.push(response.url()));
    await page.goto(program.guestUrl);
    await expect(page.getByText("scan the QR code")).toBeVisible();
    await page.getByRole("link", { name: "Lessons and puzzles" }).click();
    await page.locator(".learn-puzzle-card").click();
    await expect(page.getByText("Your rating: 800")).toBeVisible();
    await expect(page.locator(".learn-task")).toBeVisible();
    await solveFirstSoldierStep(page, program.guestUrl);
    await expectAllSaved(page);

    for (const path of ["library", "analysis", "editor", "lab"]) {
      await page.goto(program.guestUrl + path);
      await expect(page.getByText("only on the computer that runs Chuhe")).toBeVisible();
    }
    expect(refused).toEqual([]);

    await program.restartOnAnotherPort();
    await page.goto(`${program.guestUrl}learn`);
    await expect(card(page, "Soldier")).toContainText("1 of");
    expect(await (await page.request.get(`${program.url}api/learn/progress`)).json()).toEqual({ solved: [] });
  });
});
