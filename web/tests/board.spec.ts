import type { Page } from "@playwright/test";
import type { Invitations } from "../src/api";
import { clickMove, dragMove, ends, inHand, point } from "./board";
import { listedMoves } from "./game";
import { api, expect, NATIVE, openGame, test } from "./server";

const CHARIOT_IN_HAND = { variant: "asakura", fen: "3k5/9/9/9/9/9/9/9/9/4K4[R] w" } as const;

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const shows = (page: Page, name: string, piece: string) =>
  expect(point(page, name)).toHaveAttribute("data-piece", piece);

/** Waits until the server has accepted the last move and offered the moves of `side`. */
const turnOf = (page: Page, side: string) =>
  expect(page.locator(`[data-movable][data-piece^="${side}"]`).first()).toBeAttached();

const targets = (page: Page) =>
  page.locator("[data-target]").evaluateAll((all) => all.map((one) => one.getAttribute("data-point")).sort());

/** Counts the calls of a browser method from the page's start. */
async function countCalls(page: Page, type: "Element" | "OscillatorNode", method: string) {
  let calls = 0;
  await page.exposeFunction(`count${type}`, () => calls++);
  await page.addInitScript(`{
    const original = ${type}.prototype.${method};
    ${type}.prototype.${method} = function (...values) { count${type}(); return original.apply(this, values); };
  }`);
  return () => calls;
}

test("a picked piece shows its targets, and the last move and a check are marked", async ({ page }) => {
  await openGame(page);
  await turnOf(page, "red");
  await point(page, "b0").click();
  await expect.poll(() => targets(page)).toEqual(["a2", "c2"]);
  await point(page, "b0").click();
  await expect.poll(() => targets(page)).toEqual([]);

  await clickMove(page, "h2e2");
  await dragMove(page, "h7e7");
  await expect(page.locator("[data-last-move]")).toHaveAttribute("data-last-move", "h7e7");
  await clickMove(page, "e2e6");
  await expect(page.locator("[data-check]")).toHaveAttribute("data-check", "e9");
});

test("a piece dragged off the board or to a forbidden point goes back", async ({ page }) => {
  await openGame(page);
  const [horse] = ends(page, "b0c2");
  await horse.dragTo(page.getByRole("banner"));
  await dragMove(page, "b0d1");
  await expect(page.getByText(/leg/)).toBeVisible();
  await shows(page, "b0", "red horse");
  await turnOf(page, "red");
});

test("flipping turns the board and does not mirror it", async ({ page }) => {
  await openGame(page);
  await clickMove(page, "h2e2");
  await press(page, "Flip board");
  const board = page.getByRole("grid");
  await expect(board.getByRole("row").nth(2).getByRole("button").nth(7)).toHaveAccessibleName("b2, Red cannon");
  const [whole, drawn] = await Promise.all([
    board.boundingBox(),
    page.locator('.board-scene use[href$="red-cannon"]').first().boundingBox(),
  ]);
  if (!whole || !drawn) throw new Error("the cannon is not drawn");
  expect(Math.floor(((drawn.x - whole.x) / whole.width) * 9)).toBe(7);
  expect(Math.floor(((drawn.y - whole.y) / whole.height) * 10)).toBe(2);
});

for (const [way, play] of Object.entries({ dragging: dragMove, "two clicks": clickMove })) {
  test(`a chariot is dropped on each corner by ${way}`, async ({ page }) => {
    await openGame(page, CHARIOT_IN_HAND);
    for (const corner of ["a0", "i0", "a9", "i9"]) {
      await play(page, `R@${corner}`);
      await turnOf(page, "black");
      await shows(page, corner, "red chariot");
      await press(page, "Take back");
    }
  });
}

test("after a drop, a take-back and a reload, the hand offers the same targets", async ({ page }) => {
  await openGame(page, CHARIOT_IN_HAND);
  const [chariot, empty] = ends(page, "R@c4");
  await chariot.click();
  await expect(page.locator("[data-target]")).toHaveCount(88);
  const before = await targets(page);
  await empty.click();
  await turnOf(page, "black");
  await press(page, "Take back");
  await turnOf(page, "red");
  await page.reload();
  await chariot.click();
  await expect.poll(() => targets(page)).toEqual(before);
});

test("a dropped soldier blocks a check", async ({ page }) => {
  await openGame(page, { variant: "asakura", fen: "3kr4/9/9/9/9/9/9/9/9/4K4[P] w" });
  await expect(page.locator("[data-check]")).toHaveAttribute("data-check", "e0");
  await clickMove(page, "P@e1");
  await turnOf(page, "black");
  await shows(page, "e1", "red soldier");
  await expect(page.locator("[data-check]")).toHaveCount(0);
});

test("in Asakura a captive changes colour, and an elephant is crowned only beyond the river", async ({ page }) => {
  await openGame(page, { variant: "asakura", fen: "3k5/9/9/p8/2n6/2B6/9/9/9/4K4[] w" });
  await expect(page.locator("[data-royal]")).toHaveCount(2);
  await expect(page.locator('use[href="#palaces"]')).toHaveCount(0);
  await clickMove(page, "c4c5");
  await shows(page, "c5", "red prince");
  await expect(page.locator('.board-scene use[href$="disc-red-royal"]')).toHaveCount(2);
  await expect(inHand(page, "red", "horse")).toHaveAccessibleName("Red horse × 1");
  await clickMove(page, "a6a5");
  await clickMove(page, "c5c4");
  await shows(page, "c4", "red elephant");
  await expect(page.locator("[data-royal]")).toHaveCount(2);
});

test("the board and the guide follow the rule switches", async ({ page }) => {
  await openGame(page, { variant: "asakura" });
  await press(page, "How to play");
  await expect(page.getByRole("dialog")).toContainText(/joins your hand.*Any distance along a line, or.*Crown prince/);

  await openGame(page, { variant: "asakura", rules: "general=palace,drops=off,princes=off" });
  await expect(page.locator('use[href="#palaces"]')).toHaveCount(1);
  await expect(page.locator("[data-hand]")).toHaveCount(0);
  await press(page, "How to play");
  await expect(page.getByRole("dialog")).toContainText("inside the palace");
  await expect(page.getByRole("dialog")).not.toContainText(/your hand|prince/);
});

test("the keyboard alone moves and drops, and each move is announced", async ({ page }) => {
  await openGame(page, { variant: "asakura", fen: "3k5/9/9/9/9/9/9/9/9/4K4[Rp] w" });
  await turnOf(page, "red");
  const announcement = page.locator(".board-widget [aria-live]");
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const tabTo = async (name: RegExp) => {
    for (let stop = 0; stop < 30; stop++) {
      await keys("Tab");
      if (name.test((await page.evaluate(() => document.activeElement?.ariaLabel)) ?? "")) return;
    }
    throw new Error(`Tab never reaches ${name}`);
  };

  await tabTo(/^e0, Red general$/);
  await keys("Enter", "ArrowUp");
  await expect(point(page, "e1")).toHaveAccessibleName("e1, legal move");
  await keys("Escape");
  await expect(point(page, "e1")).toHaveAccessibleName("e1");
  await tabTo(/^Red chariot × 1$/);
  await keys("Space", "Shift+Tab", "ArrowLeft", "Enter");
  await expect(announcement).toHaveText("Red chariot dropped on d1. Check");

  await turnOf(page, "black");
  await page.keyboard.type("d9c8");
  await expect(announcement).toHaveText("Black general from d9 to c8");
});

test("the right button draws arrows and rings, and a click wipes them", async ({ page }) => {
  await openGame(page);
  await point(page, "h0").hover();
  await page.mouse.down({ button: "right" });
  await point(page, "g2").hover();
  await page.mouse.up({ button: "right" });
  await point(page, "e6").click({ button: "right" });
  const drawing = page.locator('[data-arrow="h0g2"], [data-mark="e6"]');
  await expect(drawing).toHaveCount(2);
  await point(page, "e4").click();
  await expect(drawing).toHaveCount(0);
});

test("the wheel steps through a game on the analysis board", async ({ page }) => {
  await page.goto("/analysis?moves=h2e2,h9g7");
  await point(page, "e4").hover();
  await page.mouse.wheel(0, -100);
  await shows(page, "h9", "black horse");
  await page.mouse.wheel(0, 100);
  await shows(page, "g7", "black horse");
});

test("picture pieces are chosen in the settings and remembered", async ({ page }) => {
  await openGame(page);
  await expect(page.locator('.board-scene use[href*="characters"]')).toHaveCount(32);
  await press(page, "Settings");
  await page.getByRole("radio", { name: "Pictures" }).check();
  await page.reload();
  await expect(page.locator('.board-scene use[href*="pictures"]')).toHaveCount(32);
});

test("moves slide and sound, unless the user wants neither", async ({ page }) => {
  const slides = await countCalls(page, "Element", "animate");
  const tones = await countCalls(page, "OscillatorNode", "start");
  await openGame(page);
  await clickMove(page, "h2e2");
  await turnOf(page, "black");
  await expect.poll(slides).toBe(1);
  await expect.poll(tones).toBeGreaterThan(0);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await press(page, "Settings");
  await page.getByRole("switch", { name: "Sound" }).uncheck();
  await press(page, "Close");
  const before = [slides(), tones()];
  await clickMove(page, "h9g7");
  await turnOf(page, "red");
  expect([slides(), tones()]).toEqual(before);
});

test.describe("against a friend", NATIVE, () => {
  test.use({ lan: true });

  test("a premove is played if it is still legal, and can be withdrawn", async ({ page, context }) => {
    const id = await openGame(page, { players: { red: { kind: "friend" }, black: { kind: "human" } } });
    const { seats } = await api<Invitations>(page, `GET /games/${id}/invitations`);
    const friend = await context.newPage();
    await friend.goto(seats.red?.url ?? "");
    const queued = page.locator("[data-premove]");
    const premove = async (from: string, to: string) => {
      await point(page, from).dragTo(point(page, to));
      await expect(queued).toHaveAttribute("data-premove", from + to);
    };

    await premove("h9", "g7");
    await clickMove(friend, "h2e2");
    await shows(friend, "g7", "black horse");

    // The cannon is about to take this soldier.
    await premove("e6", "e5");
    await clickMove(friend, "e2e6");
    await turnOf(page, "black");
    await expect(queued).toHaveCount(0);
    await clickMove(page, "g7e6");
    await shows(friend, "e6", "black horse");

    await premove("a6", "a5");
    await point(page, "d4").click();
    await clickMove(friend, "a3a4");
    await turnOf(page, "black");
    await shows(page, "a6", "black soldier");
  });

  test("a premove that would lose by repetition is warned of", async ({ page, context }) => {
    const players = { red: { kind: "human" }, black: { kind: "friend" } } as const;
    const id = await openGame(page, { players, fen: "3k5/9/9/c8/9/1R7/9/9/9/5K3 w" });
    const { seats } = await api<Invitations>(page, `GET /games/${id}/invitations`);
    const friend = await context.newPage();
    await friend.goto(seats.black?.url ?? "");
    for (const [ply, move] of "b4a4 a6b6 a4b4 b6a6 b4a4".split(" ").entries()) {
      await clickMove(ply % 2 ? friend : page, move);
      for (const player of [page, friend]) await expect(listedMoves(player)).toHaveCount(ply + 1);
    }
    await point(page, "a4").dragTo(point(page, "b4"));
    await expect(page.locator("[data-premove=a4b4]")).toBeAttached();
    await clickMove(friend, "a6b6");
    await expect(page.getByRole("dialog")).toBeVisible();
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("both hands are in view, and a finger taps and drags", async ({ page, context }) => {
    await openGame(page, { variant: "asakura", fen: "3k5/9/9/9/9/9/9/9/9/4K4[Rp] w" });
    for (const hand of ["Red’s hand", "Black’s hand"]) {
      await expect(page.getByRole("group", { name: hand })).toBeInViewport({ ratio: 1 });
    }
    for (const end of ends(page, "R@i0")) await end.tap();
    await turnOf(page, "black");
    await shows(page, "i0", "red chariot");

    // Playwright has no dragging finger of its own.
    const browser = await context.newCDPSession(page);
    const boxes = await Promise.all(ends(page, "P@a4").map((end) => end.boundingBox()));
    const [from, to] = boxes.map((box) => (box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : []));
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from ?? [] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to ?? [] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await turnOf(page, "red");
    await shows(page, "a4", "black soldier");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("janggi has its own board, and its sides are Cho and Han", async ({ page }) => {
  await openGame(page, { variant: "janggi", fen: "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w" });
  await expect(page.locator('use[href="#janggi-board"]')).toHaveCount(1);
  await expect(page.locator('.board-scene use[href^="#janggi-disc"]')).toHaveCount(32);
  await expect(point(page, "e8")).toHaveAccessibleName("e8, Han general");
  await ends(page, "e1d2")[0].click();
  await expect.poll(() => targets(page)).toEqual(["d1", "d2", "e0", "e2", "f1", "f2"]);
  await point(page, "d2").click();
  await expect(page.locator(".board-widget [aria-live]")).toHaveText("Cho general from e1 to d2");
});
