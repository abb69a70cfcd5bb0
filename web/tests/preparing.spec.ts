import type { Page } from "@playwright/test";
import { button } from "./analysis-page";
import { api, expect, test } from "./server";

const season = (moves: string, years: number[]) =>
  years.map((year) => `[Date "${year}"] [Red "Ann"] [Black "Bo"] ${moves}\n\n`).join("");
const FILES = {
  "club/won.pgn": season("h2e2 h9g7 0-1", [2001, 2002, 2003, 2004]),
  "club/cup/lost.pgn": season("h2e2 h7e7 1-0", [2011, 2012]) + season("b2e2 b7e7 1-0", [2013]),
};

const games = (page: Page) => page.getByRole("list", { name: "Games" }).getByRole("listitem");
const moves = (page: Page) => page.getByRole("table", { name: "Opening explorer" }).locator("tbody tr");

async function stock(page: Page) {
  const list = Object.entries(FILES).map(([name, text]) => ({ name, size: text.length }));
  await api(page, "POST /library/import", `${JSON.stringify(list)}\n${Object.values(FILES).join("")}`);
  await page.goto("/library");
}

test("the explorer shows the masters until the library has games, and both take filters", async ({ page }) => {
  await page.goto("/library");
  const explorer = page.getByRole("region", { name: "Opening explorer" });
  await expect(explorer).toContainText("CC BY");
  await expect(moves(page).first().getByRole("button")).toHaveAttribute("data-move", "h2e2");
  await explorer.getByRole("button", { name: "Filters" }).click();
  await explorer.getByLabel("ECCO code").fill("E");
  await expect(moves(page).first().getByRole("button")).toHaveAttribute("data-move", "c3c4");

  await stock(page);
  await expect(moves(page)).toHaveCount(1);
  await button(page, "Folders and files").click();
  await page.getByRole("dialog").getByRole("button", { name: "club 7" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "cup 3" }).click();
  await button(page, "Show this folder’s games").click();
  await expect(games(page)).toHaveCount(3);
  await button(page, "More filters").click();
  await page.getByLabel("From", { exact: true }).fill("2012");
  await expect(games(page)).toHaveCount(2);
  await page.reload();
  await page.getByRole("search").getByRole("button", { name: "Remove the filter: From: 2012" }).click();
  await expect(games(page)).toHaveCount(3);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("preparing for an opponent leads to the games that they lost", async ({ page }) => {
    await stock(page);
    await page.getByRole("link", { name: "Prepare" }).click();
    await button(page, "Bo 7").click();
    await page.getByRole("tab", { name: "As Black" }).click();
    await expect(page.getByText("Scores 57%")).toBeVisible();
    const weak = page.getByRole("list", { name: "Where they do badly" }).getByRole("listitem");
    await expect(weak).toContainText("0 won, 0 drawn, 3 lost");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await weak.getByRole("link", { name: "Games" }).click();
    await expect(games(page)).toHaveCount(3);
    await expect(games(page).first()).toContainText("mirrored");
    await page.goBack();
    await weak.getByRole("link", { name: "Explore" }).click();
    await expect(page.locator('[data-point="e7"]')).toHaveAttribute("data-piece", "black cannon");
  });
});
