import type { BrowserContext, Page } from "@playwright/test";
import { clickMove } from "../board";
import { button, listedMoves, play, startFromLobby } from "../game";
import { api, expect, movesOf, openGame, test } from "../server";
import { appWorker } from "../tabs";

const AGAINST_COMPUTER = { players: { red: { kind: "human" }, black: { kind: "computer", level: 1 } } } as const;
const SILENT = "Another tab has your games and does not answer.";

async function another(context: BrowserContext, path: string): Promise<Page> {
  const tab = await context.newPage();
  await tab.goto(path);
  return tab;
}

const unfinished = (page: Page) => api<unknown[]>(page, "GET /games");

test("two tabs share one game, and only one runs the app", async ({ page, context }) => {
  const id = await openGame(page, AGAINST_COMPUTER);
  const second = await another(context, `/game/${id}`);
  await play(second, "h2e2");
  await expect(listedMoves(page)).toHaveCount(2);
  await play(page, "h0g2");
  await expect(listedMoves(second)).toHaveCount(4);
  expect(appWorker(second)).toBeUndefined();
});

test("a tab that follows imports a file and gets one back", async ({ page, context }) => {
  await openGame(page);
  const second = await another(context, "/library");
  await button(second, "Import").click();
  const buffer = Buffer.from('[Red "胡荣华"]\n1. h2e2 *');
  await second.locator("input[type=file]").setInputFiles({ name: "one.pgn", mimeType: "text/plain", buffer });
  await expect(second.getByText("The import is complete.")).toBeVisible();
  expect(await api(second, "GET /library/export")).toContain("胡荣华");
  expect(await api(second, "POST /picture", { format: "svg" })).toMatch(/^<svg/);
});

for (const end of ["closed", "killed"]) {
  test(`when the leading tab is ${end}, the others go on with every confirmed move`, async ({ page, context }) => {
    const id = await openGame(page);
    const [second, third] = [await another(context, `/game/${id}`), await another(context, `/game/${id}`)];
    await play(page, "h2e2 h9g7");
    if (end === "closed") await page.close();
    else {
      const crashed = page.waitForEvent("crash");
      (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
      await crashed;
    }
    await expect(listedMoves(third)).toHaveCount(2);
    await play(third, "h0g2");
    await expect(listedMoves(second)).toHaveText(["Che2", "Hg7", "Hg2"]);
    await expect(second.locator(".banner")).toBeHidden();
  });
}

test("a call that the leader took with it is reported, and not made again", async ({ page, context, server }) => {
  await openGame(page);
  await play(page, "h2e2");
  const second = await another(context, "/");
  await expect(second.getByText("Continue a game")).toBeVisible();
  await server.stall();
  await button(second, "Start the game").click();
  await expect(button(second, "Waiting for Chuhe…")).toBeVisible();
  await page.evaluate(() => document.dispatchEvent(new Event("freeze")));
  await expect(second.locator(".toast")).toContainText("interrupted before it answered");
  await server.resume();
  await expect(button(second, "Start the game")).toBeEnabled();
  await startFromLobby(second);
});

test("a tab that the browser freezes hands over, and follows when it wakes", async ({ page, context }) => {
  const id = await openGame(page);
  await play(page, "h2e2");
  await page.evaluate(() => document.dispatchEvent(new Event("freeze")));
  const second = await another(context, `/game/${id}`);
  await play(second, "h9g7");
  await page.evaluate(() => document.dispatchEvent(new Event("resume")));
  await expect(listedMoves(page)).toHaveCount(2);
  expect(appWorker(page)).toBeUndefined();
});

test("a leader that stops without warning is named, until it answers again", async ({ page, context }) => {
  const id = await openGame(page);
  const session = await context.newCDPSession(page);
  await session.send("Debugger.enable");
  await session.send("Debugger.pause");
  const second = await another(context, `/game/${id}`);
  await expect(second.getByText(SILENT)).toBeVisible();
  await expect(button(second, "Go on without saving")).toBeVisible();
  await session.send("Debugger.disable");
  await play(second, "h2e2");
  await expect(second.getByText(SILENT)).toBeHidden();
});

test("an app that hangs can be restarted, and the waiting move is played once", async ({ page, server }) => {
  await page.clock.install();
  await openGame(page);
  await play(page, "h2e2");
  await server.stall();
  await clickMove(page, "h9g7");
  await page.clock.runFor(15_000);
  await button(page, "Restart it").click();
  await expect(listedMoves(page)).toHaveText(["Che2", "Hg7"]);
  await expect(page.locator(".banner")).toBeHidden();
});

test("an app that crashes is replaced, until it has done so too often", async ({ page }) => {
  const id = await openGame(page);
  const crash = async () => {
    const worker = appWorker(page);
    await worker?.evaluate(() => void setTimeout(() => Promise.reject(new WebAssembly.RuntimeError("unreachable"))));
    await expect.poll(() => appWorker(page)).not.toBe(worker);
  };
  for (const move of ["h2e2", "h9g7"]) {
    await play(page, move);
    await crash();
  }
  await play(page, "h0g2");
  await crash();
  await expect(page.getByRole("alert")).toContainText("Chuhe ran into a fault and stopped.");
  await button(page, "Try again").click();
  expect(await movesOf(page, id)).toEqual(["h2e2", "h9g7", "h0g2"]);
});

test("a copy of the site in another folder has games of its own", async ({ page, context, files }) => {
  files.folders = { "/games/chuhe/next/": Object.values(files.folders)[0] ?? "", ...files.folders };
  await openGame(page);
  await play(page, "h2e2");
  const other = await another(context, `${files.url}next/`);
  expect(await unfinished(other)).toHaveLength(0);
  expect(await unfinished(page)).toHaveLength(1);
  expect(appWorker(other)).toBeDefined();
});
