import { button, expectCurrent, listed, open } from "./analysis-page";
import { clickMove, point } from "./board";
import { expect, test } from "./server";

const WAITING = "Waiting for Chuhe…";

test.describe("with the server stalled", () => {
  test.skip(process.platform === "win32", "Windows cannot stop a process with a signal");

  for (const board of ["analysis", "library"]) {
    test(`a move on the ${board} board stays on its point, and no other is made`, async ({ page, server }) => {
      await page.clock.install();
      await open(page, `/${board}?moves=h2e2`);
      await point(page, "h9").and(page.locator("[data-movable]")).click();
      await server.stall();
      await point(page, "g7").click();
      await expect(page.getByText(WAITING)).toBeVisible();
      await page.clock.runFor(5000);
      for (const end of ["b9", "c7"]) await point(page, end).click();
      await expect(point(page, "g7")).toHaveAttribute("data-piece", "black horse");

      await server.resume();
      await expect(page.getByText(WAITING)).toBeHidden();
      await expect(page).toHaveURL(/moves=h2e2(,|%2C)h9g7$/);
    });
  }
});

test("the analysis board takes moves again as soon as the server is back", async ({ page, server }) => {
  await open(page, "/analysis?moves=h2e2,h9g7");
  await server.kill();
  await button(page, "Previous move").click();
  await expectCurrent(page, "1. h2e2");
  await expect(page.getByText(WAITING)).toBeVisible();
  await server.start();
  await clickMove(page, "b9c7");
  await expect(listed(page, "1… b9c7")).toBeVisible();
});
