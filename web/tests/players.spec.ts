import { clickMove } from "./board";
import { expect, test } from "./server";

const ODD = '<b>"许甲"</b>';

test("names given at one screen show in the game, the list of games and the library", async ({ page }) => {
  await page.goto("/");
  await page.getByText("Same screen").click();
  await page.getByLabel("Name (Red)").fill(ODD);
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page.locator(".play-player[data-side=red]")).toContainText(ODD);
  await clickMove(page, "h2e2");
  await page.getByRole("button", { name: "Players' names" }).click();
  await page.getByLabel("Name (Black)").fill("Minh");
  await page.keyboard.press("Enter");
  await expect(page.locator(".play-player[data-side=black]")).toContainText("Minh");

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.locator(".lobby-games")).toContainText(`${ODD} – Minh`);
  await page.getByRole("link", { name: "Library" }).click();
  await expect(page.getByRole("main").getByText(ODD)).toBeVisible();
});
