import { button, expectCurrent, open } from "./analysis-page";
import { clickMove, inHand, point, spare } from "./board";
import { expect, test } from "./server";

test("every fault is named at once, and the position can be analysed once they are mended", async ({ page }) => {
  await open(page, "/editor?fen=9/9/9/9/9/9/9/9/A8/3K5+w");
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText([/a1.*palace/, /Black.*general/i]);
  await expect(button(page, "Analyse")).toBeDisabled();

  await spare(page, "black", "general").dragTo(point(page, "e9"));
  await point(page, "a1").dragTo(point(page, "e1"));
  await spare(page, "black", "chariot").dragTo(point(page, "a5"));
  await page.getByRole("radio", { name: "Black" }).check();
  await expect(page.getByLabel("FEN", { exact: true })).toHaveValue(/^4k4\/9\/9\/9\/r8\/9\/9\/9\/4A4\/3K5 b/);
  await page.getByRole("link", { name: "Analyse" }).click();
  await clickMove(page, "a5a0");
  await expectCurrent(page, "1… a5a0");
});

test("pieces go into the hands in Asakura, and the address keeps the position", async ({ page }) => {
  await open(page, "/editor");
  await page.getByRole("radio", { name: "Asakura xiangqi" }).check();
  await button(page, "Clear the board").click();
  await spare(page, "red", "chariot").dragTo(inHand(page, "red", "chariot"));
  await button(page, "Swap the sides").click();
  await button(page, "Mirror left and right").click();
  await expect(page).toHaveURL(/fen=4k4\/.*\/5K3%5Br%5D\+b/);
  await page.reload();
  await expect(inHand(page, "black", "chariot")).toHaveAttribute("data-count", "1");
  await expect(page.getByText(/A legal position/)).toBeVisible();
});

test("a typed FEN is checked, and one that is already mate can be analysed but not played", async ({ page }) => {
  await open(page, "/editor");
  const fen = page.getByLabel("FEN", { exact: true });
  await fen.fill("3k5/9/9");
  await expect(page.getByRole("alert")).toContainText(/rank|row/i);
  await fen.fill("3k5/R8/9/9/9/9/9/9/9/4K4 b");
  await expect(page.getByText(/Red wins/)).toBeVisible();
  await expect(page.getByRole("link", { name: "Analyse" })).toBeVisible();
  await expect(button(page, "Play from here")).toBeDisabled();
});

test("clearing the board and switching the game can be undone", async ({ page }) => {
  const position = "3k5/9/9/9/9/9/9/9/R8/4K4[Cp] w";
  await open(page, `/editor?variant=asakura&rules=cannon=janggi&fen=${position}`);
  const fen = page.getByLabel("FEN", { exact: true });
  await page.getByRole("radio", { name: "Xiangqi", exact: true }).check();
  await button(page, "Clear the board").dblclick();
  await expect(point(page, "a1")).not.toHaveAttribute("data-piece");
  await button(page, "Undo").click();
  await expect(point(page, "a1")).toHaveAttribute("data-piece", "red chariot");
  await page.keyboard.press("z");
  await expect(fen).toHaveValue(position);
  await expect(page).toHaveURL(/variant=asakura&rules=cannon=janggi/);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a pasted FEN of another game switches to that game", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/editor");
  await page.evaluate(() => navigator.clipboard.writeText("3k5/9/9/9/9/9/9/9/9/4K4[R] w"));
  await page.getByLabel("FEN", { exact: true }).selectText();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(inHand(page, "red", "chariot")).toHaveAttribute("data-count", "1");
  await expect(page.getByText(/A legal position/)).toBeVisible();
});
