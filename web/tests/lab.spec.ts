import { expect, test } from "./server";

test("a run settles, stops and resumes, and its report and rules can be played", async ({ page }, info) => {
  test.slow();
  const progress = page.getByTestId("lab-progress");
  await page.goto("/lab");
  await page.getByLabel("Cannon").selectOption("janggi");
  await expect(page.getByRole("button", { name: "Start the run" })).toBeInViewport();
  await page.getByLabel("Games", { exact: true }).selectOption("1000");
  await page.getByLabel("Nodes a move").selectOption("100");
  await page.getByRole("button", { name: "Start the run" }).click();
  await expect(page.getByRole("img", { name: /Red's score/ })).toBeVisible({ timeout: 60_000 });

  await page.reload();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(progress).toContainText("Stopped");
  await page.getByLabel("Games", { exact: true }).selectOption("20");
  await page.getByRole("button", { name: "Start the run" }).click();
  await expect(progress).toContainText("Finished · 24 of 24 games", { timeout: 60_000 });
  await expect(page.getByRole("row", { name: /Forks of royals/ })).toContainText(/\d\.\d\d/);
  await page.screenshot({ path: info.outputPath("lab.png"), fullPage: true });

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Full report" }).click();
  await (await download).saveAs(info.outputPath("report.html"));

  await page.getByRole("link", { name: "Play these rules" }).click();
  await expect(page.getByLabel("Cannon")).toHaveValue("janggi");

  await page.goto(`file://${info.outputPath("report.html")}`);
  const board = page.getByRole("img", { name: "The board" });
  const start = await board.innerHTML();
  await page.getByRole("button", { name: "Next move" }).click();
  await expect(page.locator(".moves .current")).toContainText("1. ");
  expect(await board.innerHTML()).not.toBe(start);
});

test("an impossible start is refused with its fault", async ({ page }) => {
  await page.goto("/lab");
  await page.getByRole("radio", { name: "Xiangqi", exact: true }).check();
  await page.getByLabel("Starting position").fill("9/9/9/9/9/9/9/9/R8/3K5 w");
  await page.getByRole("button", { name: "Start the run" }).click();
  await expect(page.getByText(/general is missing/)).toBeVisible();
});
