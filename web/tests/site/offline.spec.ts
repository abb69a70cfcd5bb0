import { copyFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { SITE } from "../files";
import { button, listedMoves, play, startFromLobby } from "../game";
import { expect, openGame, test } from "../server";
import { appWorker } from "../tabs";
import { writeNextVersion } from "./versions";

const AGAINST_COMPUTER = { players: { red: { kind: "human" }, black: { kind: "computer", level: 1 } } } as const;
const UPDATE = "A new version is ready.";

async function expectOfflineCopy(page: Page) {
  await button(page, "Settings").click();
  await expect(page.getByText("Chuhe works offline.")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

const comeOnline = (page: Page) => page.evaluate(() => dispatchEvent(new Event("online")));
const isNext = (page: Page) => page.evaluate(() => document.scripts[0]?.src.includes("-next-"));

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit everything works with the network gone, in that tab too", async ({ page, files }) => {
    await page.goto(files.url);
    await expectOfflineCopy(page);
    await files.stop();
    await startFromLobby(page, "Computer");
    await play(page, "h2e2");
    await expect(listedMoves(page)).toHaveCount(2);

    await page.goto("/analysis?variant=janggi");
    await expect(page.getByRole("list", { name: "Engine lines" }).getByRole("listitem")).toHaveCount(3);
    await button(page, "Share and export").click();
    await page.getByRole("tab", { name: "Picture" }).click();
    await expect(page.locator(".analysis-picture img")).toBeVisible();
    await page.goto("/learn/horse");
    await expect(page.locator("[data-exercise]")).toBeVisible();
    await page.goto(`${files.url}licences.txt`);
    await expect(page.locator("body")).toContainText(/preact: MIT.*rusqlite: MIT.*SIL OPEN FONT LICENSE/s);
  });

  test("a first copy that the network cut short is finished when it returns", async ({ page, files }) => {
    files.withheld = /\.net$/;
    await page.goto("/");
    await expect.poll(() => files.asked.some((path) => path.endsWith(".net"))).toBe(true);
    await button(page, "Settings").click();
    await expect(page.getByText("Chuhe needs a connection to open here.")).toBeVisible();
    files.withheld = undefined;
    await comeOnline(page);
    await expect(page.getByText("Chuhe works offline.")).toBeVisible();
  });

  test("the browser finds it installable", async ({ page, context }) => {
    await page.goto("/");
    await expectOfflineCopy(page);
    const session = await context.newCDPSession(page);
    const { errors, data = "", url } = await session.send("Page.getAppManifest");
    const manifest = JSON.parse(data);
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: "Chuhe", start_url: "./", display: "standalone" });
    expect(manifest.icons).toHaveLength(4);
    for (const { src, sizes } of manifest.icons) {
      const png = await (await page.request.get(new URL(src, url).href)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
    // Only a whole browser has more to say; the headless shell installs nothing.
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });

  test("an update waits for the game, the other tabs and the user", async ({ page, context, files }, info) => {
    const id = await openGame(page, AGAINST_COMPUTER);
    await expectOfflineCopy(page);
    files.folders = { "/games/chuhe/": writeNextVersion(info.outputPath("next")) };
    const lobby = await context.newPage();
    await lobby.goto("/");
    await expect(lobby.getByText(UPDATE)).toBeVisible();
    await button(lobby, "Update").click();
    await expect(lobby.locator(".toast")).toContainText("Close Chuhe’s other tabs first.");

    // The engine's files of this version are gone from the server.
    await play(page, "h2e2");
    await expect(listedMoves(page)).toHaveCount(2);
    await expect(page.getByText(UPDATE)).toBeHidden();
    await page.close();
    const tabs = async () => (await navigator.locks.query()).held?.filter(({ name }) => name?.endsWith(" open")).length;
    await expect.poll(() => lobby.evaluate(tabs)).toBe(1);

    await Promise.all([lobby.waitForEvent("load"), button(lobby, "Update").click()]);
    expect(await isNext(lobby)).toBe(true);
    await files.stop();
    await lobby.goto(`/game/${id}`);
    await play(lobby, "h0g2");
    await expect(listedMoves(lobby)).toHaveCount(4);
    expect(appWorker(lobby)?.url()).toContain("-next-");
  });

  test("a half-published update is not taken", async ({ page, files }, info) => {
    await page.goto("/");
    await expectOfflineCopy(page);
    const next = writeNextVersion(info.outputPath("next"));
    copyFileSync(join(SITE, "index.html"), join(next, "index.html"));
    files.folders = { "/games/chuhe/": next };
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      return new Promise((tell) => worker?.addEventListener("statechange", () => tell(worker.state)));
    });
    expect(outcome).toBe("redundant");
  });
});

test("a tab of a new version waits for one of the old to close", async ({ page, context, files }, info) => {
  const id = await openGame(page);
  await play(page, "h2e2");
  files.folders = { "/games/chuhe/": writeNextVersion(info.outputPath("next")) };
  const newer = await context.newPage();
  await newer.goto(`/game/${id}`);
  await expect(newer.getByText("in another version of Chuhe")).toBeVisible();
  await play(page, "h9g7");
  await expect(listedMoves(newer)).toHaveCount(0);
  await page.close();
  await expect(listedMoves(newer)).toHaveCount(2);
  await expect(newer.locator(".banner")).toBeHidden();
});
