import {
  addToLibrary,
  button,
  comment,
  expectCurrent,
  holdReviews,
  libraryText,
  listed,
  open,
  save,
} from "./analysis-page";
import { clickMove } from "./board";
import { api, expect, movesOf, test } from "./server";

/** Red could take a chariot, and loses its own instead. */
const BLUNDER = "/analysis?fen=4k4/4a4/9/9/r8/9/9/9/9/R2K5+w&moves=a0a1,a5a1";

test("one click gives the graph, the blunder with its better line, and each side's accuracy", async ({ page }) => {
  await open(page, BLUNDER);
  await page.getByRole("tab", { name: "Review" }).click();
  const red = page.getByRole("region", { name: "Red" });
  await expect(red).toContainText(/\d+% accuracy/);
  await red.getByRole("button", { name: "Blunder 1" }).click();
  const graph = page.getByRole("slider", { name: "Red's winning chances" });
  await expect(graph).toHaveAttribute("aria-valuetext", /^1\. a0a1\?\?/);
  await graph.click({ position: { x: 2, y: 20 } });
  await expect(graph).toHaveAttribute("aria-valuenow", "0");

  await page.getByRole("tab", { name: "Moves" }).click();
  await expect(page.getByText("Blunder. a0a5 was best.")).toBeVisible();
  await expect(listed(page, "1. a0a5")).toBeVisible();
  await button(page, "Share and export").click();
  await page.getByRole("tab", { name: "Record" }).click();
  await expect(page.getByRole("textbox")).toHaveValue(/RedAccuracy.*a0a1 \$4\s+\{\[%eval [^\]]+\] Blunder\. a0a5/s);
});

test("trying again hides the answer, refuses another bad move and accepts the right one", async ({ page }) => {
  await open(page, `${BLUNDER}&review=1`, { engine: true });
  await page.getByRole("region", { name: "Red" }).getByRole("button", { name: "Try again" }).click();
  const card = page.getByRole("region", { name: "Try again" });
  await expect(card).toContainText("1. a0a1?? was played");
  await expect(page.getByText("a0a5")).toHaveCount(0);
  await clickMove(page, "a0a2");
  await expect(card).toContainText("a0a2 is not good enough");
  await clickMove(page, "a0a5");
  await expect(card).toContainText("Good move!");
  await button(page, "Next").click();
  await expect(card).toContainText("You put 1 of 1 right.");
  await page.keyboard.press("Enter");
  await page.getByRole("tab", { name: "Moves" }).click();
  await expect(listed(page, "1. a0a2")).toBeHidden();
});

test("an Asakura game from the play page is reviewed, and its solution is a drop", async ({ page }) => {
  const fen = "k1ba1r3/4a2Cn/n5pp1/p3p4/1P4r1p/n3P4/8P/2KC1A1RP/3B4R/1c1B5[CBAnp] w";
  const players = { red: { kind: "human" }, black: { kind: "human" } };
  const { id } = await api<{ id: string }>(page, "POST /games", { variant: "asakura", fen, players });
  await open(page, `/game/${id}`);
  await clickMove(page, "i3i4");
  await expect.poll(() => movesOf(page, id)).toEqual(["i3i4"]);

  await page.goto(`/analysis?game=${id}&review=1`);
  await page.getByRole("region", { name: "Red" }).getByRole("button", { name: "Try again" }).click();
  await button(page, "Show the solution").click();
  await expect(page.getByText("The engine's choice is B@a8.")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("tab", { name: "Moves" }).click();
  await expectCurrent(page, "1. B@a8");
});

test("in janggi a pass can be the blunder, and the sides and points are janggi's", async ({ page }) => {
  await open(page, "/editor");
  await page.getByRole("radio", { name: "Janggi" }).check();
  await expect(page.getByText(/32 moves/)).toBeVisible();
  await page.getByLabel("FEN", { exact: true }).fill("9/4k4/9/9/r8/9/9/9/9/R2K5 w");
  await expect(page.getByRole("link", { name: "Analyse" })).toHaveAttribute("href", /R2K5/);
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page.getByText("Cho 13 – Han 14.5")).toBeVisible();
  await button(page, "Pass").click();
  await expectCurrent(page, "1. d0d0");
  await page.keyboard.press("r");
  await page.getByRole("region", { name: "Cho" }).getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Find a better move for Cho.")).toBeVisible();
  await button(page, "Pass").click();
  await expect(page.getByText("d0d0 is not good enough")).toBeVisible();
  await clickMove(page, "a0a5");
  await expect(page.getByText("Good move!")).toBeVisible();
});

test("a saved review is recognised on reopening, and the next one replaces it", async ({ page }) => {
  const reviews = await holdReviews(page);
  const address = await addToLibrary(
    page,
    `[FEN "4k4/4a4/9/9/r8/9/9/9/9/R2K5 w"]\n[RedAccuracy "77"]\n{[%eval +0.10]} 1. a0a1 $2
    {[%eval -9.00] 错着，应走 车九平八。\nMine.} (1. a0b0 a5b5 2. b0c0) (1. a0a2 {My line}) a5a1 {[%eval -9.50]}`,
  );
  await open(page, `${address}&review=1`);
  await expect(page.getByRole("region", { name: "Red" })).toContainText("77% accuracy");
  expect(await reviews.count()).toBe(0);
  await reviews.holdNoMore();

  await button(page, "Review ten times as thoroughly").click();
  await expect(button(page, "Blunder 1")).toBeVisible({ timeout: 100_000 });
  await save(page);
  const text = await libraryText(page);
  expect(text).toMatch(/a0a1 \$4\s+\{\[%eval [^\]]+\] Blunder\. a0a5 was best\.\nMine\.\}.*My line.*\(1\. a0a5/s);
  expect(text).not.toMatch(/"77"|错着|\$2/);
  expect(text, "a line without a review's mark may be the user's").toContain("(1. a0b0 a5b5 2. b0c0)");

  await page.goto(`${address}&ply=1`);
  await expect(page.getByText("Blunder. a0a5 was best.")).toHaveCount(1);
  await button(page, "Comment").click();
  await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("Mine.");
});

test("a review says when it is cut off, discarded or left, and keeps what is written meanwhile", async ({
  page,
  server,
}) => {
  const reviews = await holdReviews(page);
  await open(page, `${BLUNDER}&review=1`);
  await expect.poll(reviews.count).toBe(1);
  await server.kill();
  await expect(page.getByText(/Connection lost|not answering/)).toBeVisible();
  await server.start();
  await page.keyboard.press("Delete");
  await expect(page.getByText("The review was stopped, as its moves were deleted.")).toBeVisible();
  await page.keyboard.press("z");
  await button(page, "Start again").click();
  await button(page, "Edit position").click();
  await expect(page.locator(".toast")).toContainText("as you left its game");

  await page.goBack();
  await page.getByRole("tab", { name: "Review" }).click();
  await page.getByRole("tab", { name: "Moves" }).click();
  await comment(page, "Meanwhile");
  await expect(page.getByText("Chuhe is not answering")).toBeVisible();
  await reviews.releaseLatest();
  await expect(page.getByText("Blunder. a0a5 was best.")).toBeVisible();
  await expect(page.getByText("Meanwhile")).toBeVisible();
  await expectCurrent(page, "1… a5a1");
});
