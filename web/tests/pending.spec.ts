import { clickMove, point } from "./board";
import { button, listedMoves, play, resign, ruling } from "./game";
import { expect, NATIVE, openGame, test } from "./server";

test.describe("with the server stalled", () => {
  test.skip(process.platform === "win32", "Windows cannot stop a process with a signal");

  test("a move stays on its point until it is played, and no other is made", async ({ page, server }) => {
    await openGame(page);
    await play(page, "h2e2 h9g7");
    await server.stall();
    await clickMove(page, "h0g2");
    await expect(page.getByText("Waiting for Chuhe… Pending: the move")).toBeVisible();
    await expect(page.getByText("The connection is lost.")).toBeVisible();
    await expect(point(page, "g2")).toHaveAttribute("data-piece", "red horse");
    await expect(button(page, "Withdraw")).toBeHidden();
    for (const end of ["a3", "a4"]) await point(page, end).click();
    await expect(point(page, "a3")).toHaveAttribute("data-piece", "red soldier");

    await server.resume();
    await expect(listedMoves(page)).toHaveText(["Che2", "Hg7", "Hg2"]);
    await expect(page.locator(".play-pending")).toBeHidden();
  });

  test("a take-back that is sent again over a new connection happens once", async ({ page, server }) => {
    await openGame(page);
    await play(page, "h2e2 h9g7 h0g2");
    await server.stall();
    await button(page, "Take back").click();
    await expect(page.getByText("The connection is lost. Reconnecting… Pending: Take back")).toBeVisible();
    await server.resume();
    await expect(page.locator(".play-pending")).toBeHidden();
    await expect(page.locator(".toast")).toBeHidden();
    await play(page, "a3a4");
    await expect(listedMoves(page)).toHaveText(["Che2", "Hg7", /a4/]);
  });

  test("a resignation behind a move is for the side that was asked about", async ({ page, server }) => {
    await openGame(page);
    await expect(page.getByText("Red to move")).toBeVisible();
    await server.stall();
    await clickMove(page, "h2e2");
    await resign(page);
    await expect(page.getByText("Pending: the move · Resign")).toBeVisible();
    await server.resume();
    await expect(ruling(page)).toContainText("Red resigned.");
    await expect(listedMoves(page)).toHaveCount(1);
  });

  test("a lesson's move waits on its point", async ({ page, server }) => {
    await page.goto("/learn/soldier");
    await expect(point(page, "c3")).toHaveAttribute("data-movable");
    await server.stall();
    await clickMove(page, "c3c4");
    await expect(page.getByText("Waiting for Chuhe…")).toBeVisible();
    await expect(point(page, "c4")).toHaveAttribute("data-piece", "red soldier");
    await server.resume();
    await clickMove(page, "c4c5");
    await expect(page.getByText("Well done!")).toBeVisible();
  });
});

for (const [fault, opens] of [
  ["never opens", false],
  ["opens and says nothing", true],
]) {
  test(`a connection that ${fault} is given up for another`, NATIVE, async ({ page }) => {
    let attempts = 0;
    await page.routeWebSocket("**/api/games/**", async (socket) => {
      if (++attempts > 1) socket.connectToServer();
      else if (!opens) await new Promise(() => {});
    });
    await openGame(page);
    await expect(page.getByText("Red to move")).toBeVisible();
    await play(page, "h2e2");
    expect(attempts).toBe(2);
  });
}

test("with the server down, an action can be withdrawn, or else waits for it", async ({ page, server }) => {
  await openGame(page);
  await play(page, "h2e2");
  await server.kill();
  await expect(page.getByText("The connection is lost.")).toBeVisible();
  await clickMove(page, "h9g7");
  await button(page, "Withdraw").click();
  await expect(point(page, "h9")).toHaveAttribute("data-piece", "black horse");
  await resign(page);
  await expect(page.getByText("Pending: Resign")).toBeVisible();
  await server.start();
  await expect(ruling(page)).toContainText("Black resigned.");
  await expect(listedMoves(page)).toHaveCount(1);
});

test("leaving a game says what was never sent", async ({ page, server }) => {
  await openGame(page);
  await play(page, "h2e2");
  await server.kill();
  await expect(page.getByText("The connection is lost.")).toBeVisible();
  await resign(page);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.getByText("Not sent: Resign")).toBeVisible();
});

test("the board is free as soon as a warning is cancelled", async ({ page }) => {
  await openGame(page, { fen: "3k5/9/9/c8/9/1R7/9/9/9/5K3 w" });
  await play(page, "b4a4 a6b6 a4b4 b6a6 b4a4 a6b6");
  // With the page's timers stopped, nothing that waits for one can free it.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await clickMove(page, "a4b4");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await clickMove(page, "a4a3");
  await expect(listedMoves(page)).toHaveCount(7);
});
