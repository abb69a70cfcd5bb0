import { expect, NATIVE, test } from "./server";

test("a run settles, stops and resumes, and its report and rules can be played", NATIVE, async ({ page }, info) => {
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
  await page.getByRole("button", { name: "Full report" }).click();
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

test("an impossible start is refused with its fault", NATIVE, async ({ page }) => {
  await page.goto("/lab");
  await page.getByRole("radio", { name: "Xiangqi", exact: true }).check();
  await page.getByLabel("Starting position").fill("9/9/9/9/9/9/9/9/R8/3K5 w");
  await page.getByRole("button", { name: "Start the run" }).click();
  await expect(page.getByText(/general is missing/)).toBeVisible();
});

test(
  "saved runs are reached after a restart, and reported in the user's language",
  NATIVE,
  async ({ page, server }, info) => {
    test.slow();
    const progress = page.getByTestId("lab-progress");
    for (const variant of ["janggi", "xiangqi"]) {
      await page.request.post("/api/lab", { data: { start: { variant }, games: 3, nodes: 30 } });
      await page.goto("/lab");
      await expect(progress).toContainText("Finished", { timeout: 60_000 });
    }
    await server.kill();
    await server.start();
    await page.setViewportSize({ width: 360, height: 640 });
    await page.reload();
    await expect(page.getByRole("heading", { name: "Xiangqi" })).toBeVisible();
    await page.getByRole("navigation", { name: "Saved runs" }).getByRole("link", { name: "Janggi" }).click();
    await expect(progress).toHaveText("Finished · 3 of 3 games");
    await expect(progress).toBeInViewport();
    await expect(page.getByRole("row", { name: /Cho's score/ })).toBeVisible();
    await expect(page.getByLabel("Games", { exact: true })).toHaveValue("3");

    const korean = await (await page.context().browser()?.newContext({ locale: "ko" }))?.newPage();
    if (!korean) throw new Error("there is no browser");
    await korean.goto(page.url());
    await expect(korean.getByRole("row", { name: /초의 득점률/ })).toBeVisible();
    await korean.screenshot({ path: info.outputPath("saved.png") });
    const download = korean.waitForEvent("download");
    await korean.getByRole("button", { name: "전체 보고서" }).click();
    await (await download).saveAs(info.outputPath("report.html"));
    await korean.goto(`file://${info.outputPath("report.html")}`);
    await expect(korean.getByRole("rowheader", { name: "초의 득점률" })).toBeVisible();
    await korean.screenshot({ path: info.outputPath("report.png"), fullPage: true });
    await korean.context().close();
  },
);
