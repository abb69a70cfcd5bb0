import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, comment, open, save } from "../analysis-page";
import { clickMove } from "../board";
import { listedMoves, play, startFromLobby } from "../game";
import { Program } from "../program";
import { expect, test } from "../server";

const section = (page: Page, name: string) => page.getByRole("navigation").getByRole("link", { name }).click();

/** A game, a lesson's step, a game in the library, unsaved work on that, and a setting. */
async function live(page: Page, home: string) {
  await open(page, home.replace(/\/$/, home.includes("/games/") ? "/#/learn/soldier" : "/learn/soldier"));
  for (const move of ["c3c4", "c4c5"]) await clickMove(page, move);
  await expect(page.getByText("Well done!")).toBeVisible();
  await section(page, "Play");
  await startFromLobby(page, "Same screen");
  await play(page, "h2e2 h9g7");
  await section(page, "Analysis");
  await clickMove(page, "c3c4");
  await expect(page.locator(".analysis-pair")).toHaveCount(1);
  await comment(page, "Saved idea");
  await save(page);
  await comment(page, "Unsaved idea");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Dark" }).check();
}

async function restore(page: Page, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await expect(button(page, "Restore")).toBeEnabled();
  // A click so soon after the last, on a dialog that has just grown, would pass for half of a double click.
  await button(page, "Restore").press("Enter");
  await (await chooser).setFiles({ name: "backup", mimeType: "application/gzip", buffer });
}

for (const from of ["site", "program"]) {
  test(`a backup made in the ${from} is restored in the other host`, async ({ page, files }) => {
    const program = new Program();
    await program.start();
    const [source, target] = from === "site" ? [files.url, program.url] : [program.url, files.url];
    await live(page, source);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Back up").click()]);
    expect(download.suggestedFilename()).toMatch(/^chuhe-backup/);
    const backup = await readFile(await download.path());

    // With a listener throughout, Playwright catches each chooser without being switched on again.
    page.on("filechooser", () => {});
    await page.goto(target);
    await button(page, "Settings").click();
    const dialog = page.getByRole("dialog");
    await restore(page, backup.subarray(0, -20));
    await expect(dialog.getByRole("alert")).toContainText(/backup/);
    await restore(page, backup);
    await expect(dialog).toContainText("1 played game · 1 library game · 1 solved exercise · 1 draft");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await restore(page, backup);
    await expect(dialog.getByText("2 games were here already", { exact: true })).toBeVisible();
    await page.keyboard.press("Escape");

    await page.locator('a[href*="/game/"]').click();
    await expect(listedMoves(page)).toHaveCount(2);
    await section(page, "Learn");
    await expect(page.locator('.learn-card[href*="/learn/soldier?"]')).toContainText("1 of");
    await section(page, "Analysis");
    await expect(page.getByText("Unsaved idea")).toBeVisible();
    await section(page, "Library");
    await page.locator('a[href*="library="]').click();
    await expect(page.getByText("Saved idea", { exact: true })).toBeVisible();
    await program.remove();
  });
}
