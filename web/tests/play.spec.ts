import type { Page } from "@playwright/test";
import type { PositionView, SavedGame } from "../src/api";
import { clickMove, dragMove, inHand, point } from "./board";
import { button, listedMoves, play, resign, ruling, startFromLobby } from "./game";
import { api, expect, openGame, test } from "./server";

const AGAINST_COMPUTER = { red: { kind: "human" }, black: { kind: "computer", level: 1 } } as const;
const CHARIOT_IN_HAND = { variant: "asakura", fen: "3k5/9/9/9/9/9/9/9/9/4K4[R] w" } as const;

test("xiangqi is played to mate at one screen", async ({ page }) => {
  await page.goto("/");
  await startFromLobby(page, "Xiangqi", "Same screen");
  await play(page, "h2e2 a9a8 e2e6 a8a9", dragMove);
  await expect(page.getByRole("img", { name: "Captured: Soldier" })).toBeVisible();
  await play(page, "b2b4 i9i8 b4e4");
  await expect(ruling(page)).toContainText("Red wins");
  await expect(ruling(page)).toContainText("The general on e9 is in check from the cannon on e4");

  await page.keyboard.press("Home");
  await expect(point(page, "h2")).toHaveAttribute("data-piece", "red cannon");
  await listedMoves(page).first().click();
  await expect(point(page, "e2")).toHaveAttribute("data-piece", "red cannon");
  await button(page, "Rematch").click();
  await expect(listedMoves(page)).toHaveCount(0);
});

test("Asakura is played to its end, with drops, a prince and a captured general", async ({ page }) => {
  await page.goto("/");
  await startFromLobby(page, "Asakura xiangqi", "Same screen");
  await play(page, "h2e2 c9c8 e2e6");
  await expect(inHand(page, "red", "soldier")).toHaveAttribute("data-count", "1");
  await play(page, "c8d7 b2b4 d7d6 a0a1 d6d5 a1d1 d5d4");
  await expect(point(page, "d4")).toHaveAttribute("data-piece", "black prince");
  await play(page, "b0a2 i9i8");
  await play(page, "P@e8", dragMove);
  await expect(point(page, "e8")).toHaveAttribute("data-piece", "red soldier");
  await play(page, "i8i9 e6e9");
  await expect(page.locator("[data-point][data-piece='black general']")).toHaveCount(0);
  await expect(ruling(page)).toContainText("Red wins");
  await expect(ruling(page)).toContainText("only prince is caught in a push-back mate");
});

/** A legal move that brings no warning, the same one for the same position. */
async function anyMove(page: Page, id: string): Promise<string | undefined> {
  const game = await api<SavedGame>(page, `GET /games/${id}`);
  const { legal, warnings } = await api<PositionView>(page, "POST /position", { ...game.start, moves: game.moves });
  const quiet = legal.filter((move) => warnings.every((warning) => warning.move !== move));
  return quiet[(game.moves.length * 7919) % quiet.length];
}

for (const variant of ["xiangqi", "asakura"] as const) {
  test(`the computer beats aimless moves at ${variant}`, async ({ page }) => {
    const players = { red: { kind: "human" }, black: { kind: "computer", level: 10 } } as const;
    const id = await openGame(page, { variant, players });
    const myTurn = page.getByText("Your move");
    for (;;) {
      await expect(myTurn.or(ruling(page))).toBeVisible();
      const move = await anyMove(page, id);
      if (!move) break;
      await play(page, move);
    }
    await expect(ruling(page)).toContainText("Black wins");
  });
}

test("against the computer: a handicap, a hint, a take-back, resignation and a rematch", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("slider").fill("1");
  await page.getByText("Handicap, position and rules").click();
  await page.getByLabel("Handicap", { exact: true }).selectOption("two-horses");
  await startFromLobby(page, "Computer", "Red");
  await expect(page.getByText("Computer · Level 1")).toBeVisible();
  await expect(page.locator("[data-point][data-piece='black horse']")).toHaveCount(0);

  await button(page, "Hint").click();
  await expect(page.locator(".board [data-brush=green]")).toBeAttached();
  await play(page, "a3a4");
  await expect(listedMoves(page)).toHaveCount(2);
  await button(page, "Take back").click();
  await expect(listedMoves(page)).toHaveCount(0);

  await button(page, "Offer a draw").click();
  await expect(page.getByText("Your opponent declines.")).toBeVisible();
  await resign(page);
  await expect(ruling(page)).toContainText("Red resigned.");
  await button(page, "Rematch").click();
  await expect(page.getByText("Your move")).toBeVisible();
});

test("with Black, the board is turned and the computer begins", async ({ page }) => {
  await page.goto("/");
  await startFromLobby(page, "Computer", "Black");
  await expect(page.locator(".board-widget")).toHaveAttribute("data-orientation", "black");
  await expect(listedMoves(page)).toHaveCount(1);
});

test("two computers play until they are paused", async ({ page }) => {
  await page.goto("/");
  await startFromLobby(page, "Two computers");
  await expect(listedMoves(page).nth(2)).toBeAttached();
  await button(page, "Pause").click();
  await expect(page.getByText("Paused")).toBeVisible();
  const played = await listedMoves(page).count();
  await button(page, "Resume").click();
  await expect(listedMoves(page).nth(played)).toBeAttached();
});

test("a game starts from any position and switches, and an impossible one says why", async ({ page }) => {
  await page.goto(`/?${new URLSearchParams({ variant: "asakura", fen: "9/9/9/9/9/9/9/9/R8/4K4 w" })}`);
  await expect(page.getByRole("alert")).toHaveText("Black has neither a general nor a prince.");
  await page.getByLabel("Starting position (FEN)").fill("3k5/9/9/9/9/9/9/9/R8/4K4 w");
  await page.getByLabel("The game ends").selectOption("capture");
  await startFromLobby(page, "Same screen");
  await expect(page.getByText("The game ends: By capturing every royal")).toBeVisible();
  await play(page, "a1d1 d9d8 d1d8");
  await expect(ruling(page)).toContainText("Black has no royal piece left.");
});

test("an illegal attempt says why, and marks the culprit", async ({ page }) => {
  await openGame(page);
  await dragMove(page, "b0d1");
  await expect(page.getByText("The horse's leg on c0 is blocked.")).toBeVisible();
  await expect(page.locator("[data-mark=c0]")).toBeAttached();
  await expect(point(page, "b0")).toHaveAttribute("data-piece", "red horse");
});

test("a custom clock runs into byoyomi, and the app calls the flag", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Clock").selectOption("custom");
  for (const [label, value] of Object.entries({ Minutes: "0.0", "Increment (s)": "0", "Byoyomi (s)": "2" })) {
    await page.getByLabel(label).clear();
    await page.getByLabel(label).pressSequentially(value);
    await expect(page.getByLabel(label)).toHaveValue(value);
    // Redraws the form while the field still has the focus.
    await page.getByRole("radio", { name: "Same screen" }).dispatchEvent("click");
    await page.getByLabel(label).blur();
  }
  await startFromLobby(page, "Same screen");
  await expect(page.getByRole("timer", { name: "Red's clock" })).toHaveText("1 ×0:02.0");
  await play(page, "h2e2 h9g7");
  await expect(ruling(page)).toContainText("Red ran out of time.");
  await expect(page.getByRole("timer", { name: "Red's clock" })).toHaveText("0:00");
});

test("a game survives a crash, with the move that was made meanwhile", async ({ page, server }) => {
  await openGame(page);
  await play(page, "h2e2 h9g7");
  await server.kill();
  await expect(page.getByText("The connection is lost.")).toBeVisible();
  await clickMove(page, "h0g2");
  await server.start();
  await expect(listedMoves(page)).toHaveText(["Che2", "Hg7", "Hg2"]);
});

test("the lobby resumes and deletes unfinished games", async ({ page }) => {
  await openGame(page, { players: AGAINST_COMPUTER });
  await play(page, "h2e2");
  await page.goto("/");
  await page.getByRole("link", { name: /Computer · Level 1/ }).click();
  await expect(listedMoves(page)).toHaveCount(2);

  await page.goBack();
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("Continue a game")).toBeHidden();
  await page.goForward();
  await expect(page.getByText("This game cannot be opened")).toBeVisible();
});

test("flipping turns the board and does not mirror it", async ({ page }) => {
  await openGame(page);
  await play(page, "h2e2");
  await button(page, "Flip board").click();
  await expect(page.locator(".board-widget")).toHaveAttribute("data-orientation", "black");
  const [cannon, centre] = await Promise.all([point(page, "b2").boundingBox(), point(page, "e5").boundingBox()]);
  expect(cannon?.x).toBeGreaterThan(centre?.x ?? Infinity);
  expect(cannon?.y).toBeLessThan(centre?.y ?? 0);
});

test("a piece drops on each corner, by drag and by two taps", async ({ page }) => {
  await openGame(page, CHARIOT_IN_HAND);
  for (const corner of ["a0", "i0", "a9", "i9"]) {
    for (const make of [dragMove, clickMove]) {
      await play(page, `R@${corner}`, make);
      await expect(point(page, corner)).toHaveAttribute("data-piece", "red chariot");
      await button(page, "Take back").click();
      await expect(listedMoves(page)).toHaveCount(0);
    }
  }
});

test("a piece in hand has the same targets after a take-back and a reload", async ({ page }) => {
  await openGame(page, CHARIOT_IN_HAND);
  const pickUp = async () => {
    await inHand(page, "red", "chariot").click();
    await expect(page.locator("[data-target]")).toHaveCount(88);
  };
  await pickUp();
  await point(page, "a0").click();
  await button(page, "Take back").click();
  await expect(listedMoves(page)).toHaveCount(0);
  await page.reload();
  await pickUp();
});

test("a drop can block a check", async ({ page }) => {
  await openGame(page, { variant: "asakura", fen: "3kr4/9/9/9/9/9/9/9/9/4K4[P] w" });
  await play(page, "P@e1");
  await expect(point(page, "e1")).toHaveAttribute("data-piece", "red soldier");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("Asakura is played by touch, with both hands and both clocks in view", async ({ page }) => {
    await openGame(page, { ...CHARIOT_IN_HAND, time: { main: 600, increment: 0, byoyomi: 30, periods: 3 } });
    const hands = [inHand(page, "red", "chariot"), inHand(page, "black", "chariot")];
    for (const part of [...hands, page.getByRole("timer").first(), page.getByRole("timer").last()]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await inHand(page, "red", "chariot").tap();
    await point(page, "i4").tap();
    await expect(listedMoves(page)).toHaveCount(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("janggi is set up by Han and then Cho, and played to a bikjang decided on points", async ({ page }) => {
  await page.goto("/");
  await startFromLobby(page, "Janggi", "Same screen");
  await page.getByRole("group", { name: "Choose Han's set-up" }).getByRole("button", { name: "Outer" }).click();
  await page.getByRole("group", { name: "Choose Cho's set-up" }).getByRole("button", { name: "Left" }).click();
  await expect(point(page, "b9")).toHaveAttribute("data-piece", "black elephant");
  await expect(point(page, "c0")).toHaveAttribute("data-piece", "red horse");
  await expect(page.getByText("73.5 points")).toBeVisible();

  const warning = page.getByRole("dialog", { name: "This move can lose" });
  await button(page, "Pass").click();
  await expect(warning).toContainText("can then pass too, which ends the game. Han would win on points.");
  await button(page, "Play it anyway").click();
  await expect(listedMoves(page)).toHaveText(["Pass"]);
  await play(page, "e6d6");
  await clickMove(page, "e3d3");
  await expect(warning).toContainText("accepting the bikjang. Han would win on points.");
  await button(page, "Play it anyway").click();
  await expect(listedMoves(page)).toHaveCount(3);
  await dragMove(page, "a6a5");
  await expect(page.getByText("The generals face each other: part them, or pass")).toBeVisible();
  await page.locator(".play-actions").getByRole("button", { name: "Pass" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Pass" }).click();
  await expect(ruling(page)).toContainText("Han wins");
  await expect(ruling(page)).toContainText("Cho has 72 points and Han 73.5.");
});

test("in janggi the computer chooses its own set-up, and waits for Han's", async ({ page }) => {
  await openGame(page, { variant: "janggi", players: { red: AGAINST_COMPUTER.black, black: AGAINST_COMPUTER.red } });
  await button(page, "Right elephant").click();
  await expect(listedMoves(page)).toHaveCount(1);
  await expect(point(page, "h9")).toHaveAttribute("data-piece", "black horse");
});
