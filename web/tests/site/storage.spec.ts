import { chromium } from "@playwright/test";
import { addToLibrary, libraryText } from "../analysis-page";
import { clickMove } from "../board";
import { CHROMIUM } from "../browsers";
import { button, listedMoves, play, startFromLobby } from "../game";
import { api, expect, movesOf, openGame, test } from "../server";
import { routeByHash } from "../tabs";

const NOT_KEPT = "Games are not kept here";

test("games and the library outlast the browser", async ({ files }, info) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), CHROMIUM);
    const page = await context.newPage();
    routeByHash(page, files.url);
    return page;
  };
  const before = await launch();
  await openGame(before);
  await addToLibrary(before, "1. c3c4 {Kept} *");
  await play(before, "h2e2 h9g7");
  await before.context().close();

  const after = await launch();
  await after.goto("/");
  await after.locator('a[href^="#/game/"]').click();
  await expect(listedMoves(after)).toHaveCount(2);
  expect(await libraryText(after)).toContain("{Kept}");
  await after.context().close();
});

test("the browser is asked to keep the data once there is a game, and only once", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return false;
    };
  });
  const asked = () => page.evaluate(() => sessionStorage.asked);
  await page.goto("/");
  await expect(page.locator(".lobby-preview .board")).toBeVisible();
  expect(await asked()).toBeUndefined();
  for (const _ of [1, 2]) await openGame(page);
  expect(await asked()).toBe("1");

  await button(page, "Settings").click();
  await expect(page.getByText("It may clear them when it is short of room")).toBeVisible();
  await button(page, "Ask it to keep them").click();
  await expect(page.locator(".toast")).toContainText("would not promise");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("with no locks, as over plain HTTP, the site plays and says that it keeps nothing", async ({ page }) => {
    await page.addInitScript(() => {
      for (const name of ["locks", "storage", "serviceWorker"]) Reflect.deleteProperty(Navigator.prototype, name);
      Reflect.deleteProperty(Crypto.prototype, "randomUUID");
    });
    await page.goto("/");
    await startFromLobby(page, "Computer");
    await play(page, "h2e2");
    await expect(listedMoves(page)).toHaveCount(2);
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [page.getByText(NOT_KEPT), page.locator(".board-widget"), page.locator(".play-turn")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(page.locator(".board-widget")).toBeInViewport({ ratio: 0.99 });
    await button(page, "Analysis").click();
    await expect(page.locator(".analysis-pair")).toHaveCount(1);
    await page.locator(".banner").getByRole("button", { name: "Close" }).click();
    await expect(page.getByText(NOT_KEPT)).toBeHidden();
  });
});

test("with the quota used up, a move is refused and nothing is lost", async ({ page, context, files }) => {
  const session = await context.newCDPSession(page);
  const limit = (quotaSize?: number) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: files.origin, quotaSize });
  const id = await openGame(page);
  await play(page, "h2e2");
  await limit(1);
  await expect(addToLibrary(page, `1. c3c4 {${"long ".repeat(150_000)}} *`)).rejects.toThrow(/full/);
  await clickMove(page, "h9g7");
  await expect(page.getByRole("alert")).toContainText("The browser has no more room for Chuhe");
  expect(await movesOf(page, id)).toEqual(["h2e2"]);

  await limit(undefined);
  await play(page, "h9g7");
  await page.reload();
  await expect(listedMoves(page)).toHaveCount(2);
  expect(await api(page, "GET /library/games")).toMatchObject({ total: 1 });
});

test("with no room from the start, the site says so and goes on without saving", async ({ page, context, files }) => {
  await (await context.newCDPSession(page)).send("Storage.overrideQuotaForOrigin", {
    origin: files.origin,
    quotaSize: 1,
  });
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("The browser has no room for your games.");
  await button(page, "Go on without saving").click();
  await startFromLobby(page, "Same screen");
  await play(page, "h2e2");
  await expect(page.getByText(NOT_KEPT)).toBeVisible();
});
