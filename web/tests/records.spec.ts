import { button, hand, open } from "./analysis-page";
import { expect, test } from "./server";

const EITHER = "3k5/9/9/9/9/9/9/9/R8/4K4 w";
const JANGGI_START = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w";

test("a pasted FEN opens as the game that it fits, and the user is asked when two do", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "/analysis");
  await hand(page, "paste", JANGGI_START);
  await expect(page).toHaveURL(/variant=janggi/);
  await expect(page.getByText("The record has faults")).toBeHidden();

  const question = page.getByRole("dialog", { name: "Which game is this?" });
  await hand(page, "paste", EITHER);
  await expect(question.getByRole("button", { name: "Janggi" })).toBeInViewport();
  await page.keyboard.press("Escape");
  await expect(question).toBeHidden();
  await expect(page).toHaveURL(/variant=janggi/);

  await button(page, "Open").click();
  await page.getByRole("textbox").fill(EITHER);
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).dblclick();
  await question.getByRole("button", { name: "Xiangqi" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).not.toHaveURL(/variant=janggi/);
  await expect(page).toHaveURL(/fen=3k5/);
});

test("the export asks which program the file is for", async ({ page }) => {
  await open(page, "/analysis");
  await hand(page, "paste", '[Red "A"]\n1. h2e2 h9g7 (h7e7)');
  await expect(page).toHaveURL(/h2e2/);
  await button(page, "Share and export").click();
  await page.getByRole("tab", { name: "Record" }).click();
  const text = page.getByRole("dialog").getByRole("textbox");
  await page.getByLabel("Notation").selectOption("vietnamese");
  await expect(text).toHaveValue(/1\. P2-5 M8\.7/);
  await page.getByLabel("For which program").selectOption("xqwizard");
  await expect(text).toHaveValue(/1\. H2-E2 H9-G7/);
  await expect(page.getByText("The variations are left out.")).toBeVisible();
  await page.getByLabel("For which program").selectOption("pychess");
  await expect(text).toHaveValue(/\[White "A"\].*1\. Che3 Hg8/s);
});

test("a pass reads as a pass", async ({ page }) => {
  await page.goto("/analysis?variant=janggi&moves=a3b3,e8e8");
  await expect(page.getByRole("region", { name: "Moves" })).toContainText("Pass");
  await expect(page.getByText("Ke8")).toHaveCount(0);
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja" });

  test("a record's faults are told in the user's language", async ({ page }) => {
    await open(page, "/analysis");
    await hand(page, "paste", "1. h2e2 h9g7\n3. c3c4");
    await page.getByText("棋譜に問題があります").click();
    await expect(page.getByText("第 1 局 · 3 手目 · 2 行目: 「c3c4」の番号は 2 のはずが 3 です。")).toBeVisible();
    await hand(page, "paste", "3k5/9/9/9/9/9/9/9/4K4 w");
    await expect(page.getByText("10 段必要ですが、9 段です。")).toBeVisible();
  });
});
