import type { Browser, Page } from "@playwright/test";
import { clickMove, point } from "./board";
import { button, listedMoves, play, resign, ruling, startFromLobby } from "./game";
import { expect, NATIVE, test } from "./server";

/** Opens the link that the host's invitation shows, in a browser that shares nothing with the host's. */
async function followInvitation(host: Page, browser: Browser): Promise<Page> {
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await host.getByRole("textbox", { name: "Link" }).inputValue();
  const guest = await (await browser.newContext()).newPage();
  await guest.goto(link);
  return guest;
}

test("without --lan, the lobby says how to invite a friend", NATIVE, async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: "Friend" }).check();
  await expect(page.getByText("chuhe serve --lan")).toBeVisible();
  await expect(button(page, "Start the game")).toBeDisabled();
});

test.describe("with --lan", NATIVE, () => {
  test.use({ lan: true });

  test("two browsers play, with a premove, a reload, offers and a rematch", async ({ page: host, browser }) => {
    await host.goto("/");
    await host.getByLabel("Clock").selectOption({ label: "60 min + 30 s" });
    await startFromLobby(host, "Friend", "Red");
    const friend = await followInvitation(host, browser);
    await expect(host.getByRole("dialog")).toBeHidden();
    await expect(friend.locator(".board-widget")).toHaveAttribute("data-orientation", "black");
    await expect(friend.getByRole("navigation")).toHaveCount(0);

    await point(friend, "h9").click();
    await point(friend, "g7").click();
    await expect(friend.locator("[data-premove=h9g7]")).toBeAttached();
    await play(host, "h2e2");
    await expect(listedMoves(host)).toHaveCount(2);
    await expect(host.getByRole("timer", { name: "Red's clock" })).toHaveAttribute("data-running", "true");

    await friend.reload();
    await expect(listedMoves(friend)).toHaveCount(2);
    await button(friend, "Take back").click();
    await button(host, "Accept").click();
    await expect(listedMoves(friend)).toHaveCount(1);
    await play(friend, "b9c7");

    await button(host, "Offer a draw").click();
    await button(friend, "Decline").click();
    await expect(host.getByText("Your opponent declines.")).toBeVisible();
    await resign(friend);
    await expect(ruling(host)).toContainText("Black resigned.");

    await button(friend, "Rematch").click();
    await button(host, "Accept").click();
    await expect(friend.getByText("Your move")).toBeVisible();
    await clickMove(friend, "c3c4");
    await expect(listedMoves(host)).toHaveCount(1);
    await button(friend, "Offer a draw").click();
    await button(host, "Accept").click();
    await expect(ruling(friend)).toContainText("The players agreed.");
    await friend.context().close();
  });

  test("a spectator watches, is told of the rematch, and reaches no game without a link", async ({
    page: host,
    browser,
  }) => {
    await host.goto("/");
    await startFromLobby(host, "Same screen");
    await button(host, "Invite").click();
    const spectator = await followInvitation(host, browser);
    await button(host, "Close").click();
    await expect(host.getByText("1 watching")).toBeVisible();
    await play(host, "h2e2");
    await expect(listedMoves(spectator)).toHaveCount(1);
    await expect(spectator.locator("[data-movable]")).toHaveCount(0);
    await expect(button(spectator, "Resign")).toHaveCount(0);

    await resign(host);
    await button(host, "Rematch").click();
    await expect(spectator.getByText("A rematch has begun.")).toBeVisible();
    await spectator.getByRole("link", { name: "Go to the rematch" }).click();
    await play(host, "b2e2");
    await expect(listedMoves(spectator)).toHaveText(["Cbe2"]);
    await spectator.getByRole("link", { name: "Chuhe" }).click();
    await spectator.getByRole("link", { name: "Back to your last game" }).click();
    await expect(listedMoves(spectator)).toHaveText(["Cbe2"]);

    await spectator.goto(spectator.url().replace(/\?.*/, ""));
    await expect(spectator.getByText("This game cannot be opened")).toBeVisible();
    await spectator.context().close();
  });
});
