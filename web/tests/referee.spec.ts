import { clickMove, dragMove, point } from "./board";
import { button, listedMoves, play, ruling } from "./game";
import { expect, openGame, test } from "./server";

const CHASE = "b4a4 a6b6 a4b4 b6a6 b4a4 a6b6";

test("a perpetual chase is warned of, ruled, and replayed with arrows", async ({ page }) => {
  await openGame(page, { fen: "3k5/9/9/c8/9/1R7/9/9/9/5K3 w" });
  await play(page, CHASE);
  await clickMove(page, "a4b4");
  const warning = page.getByRole("dialog", { name: "This move can lose" });
  await expect(warning).toContainText("Perpetual chase loses.");
  await button(page, "Choose another move").click();
  await expect(listedMoves(page)).toHaveCount(6);

  await clickMove(page, "a4b4");
  await button(page, "Play it anyway").click();
  await expect(listedMoves(page)).toHaveCount(7);
  await play(page, "b6a6");
  await expect(ruling(page)).toContainText("Black wins");
  await expect(ruling(page)).toContainText("Red chased the cannon on a6 on every move.");

  const rows = ruling(page).getByRole("listitem").getByRole("button");
  await expect(rows).toHaveText([
    /Chase.*The chariot on a4 attacks the cannon on a6. It is unprotected./,
    /Idle/,
    /Chase/,
    /Idle/,
  ]);
  await expect(rows.last()).toHaveAttribute("aria-current", "true");
  await rows.first().click();
  await expect(point(page, "a4")).toHaveAttribute("data-piece", "red chariot");
  for (const brush of ["blue", "yellow"]) await expect(page.locator(`.board [data-brush=${brush}]`)).toHaveCount(1);
});

test("a move that draws by repetition is warned of, and the protector is named", async ({ page }) => {
  await openGame(page, { fen: "3k5/9/9/c7r/9/1R7/9/9/9/5K3 w" });
  await play(page, `${CHASE} a4b4`);
  await clickMove(page, "b6a6");
  await expect(page.getByRole("dialog", { name: "This move draws" })).toBeVisible();
  await button(page, "Play it anyway").click();
  await expect(ruling(page)).toContainText("Draw");
  await expect(ruling(page)).toContainText("It is protected by the chariot on i6.");
});

test("under the Chinese rules a check and a chase in turn lose, and the line is shown", async ({ page }) => {
  await openGame(page, { rules: "repetition=cxa", fen: "3k5/9/9/9/c8/9/9/9/R8/5K3 w" });
  await play(page, "a1d1 d9e9 d1a1 e9d9 a1d1 d9e9");
  await clickMove(page, "d1a1");
  const warning = page.getByRole("dialog", { name: "This move can lose" });
  await expect(warning).toContainText("Checking, threatening mate or chasing on every move loses.");
  await button(page, "Play it anyway").click();
  await expect(listedMoves(page)).toHaveCount(7);
  await play(page, "e9d9");
  await expect(ruling(page)).toContainText("Red attacked perpetually.");
  await ruling(page)
    .getByRole("button", { name: /it would win material: a1–a5/ })
    .click();
  await expect(page.locator(".board [data-brush=yellow]")).toHaveCount(1);
});

test("under Kakao's rule the fifth move to and fro is warned of, and loses", async ({ page }) => {
  await openGame(page, { variant: "janggi", rules: "repetition=kakao", fen: "8r/4k4/9/9/9/9/9/9/3KA4/R8 w" });
  await play(page, "a0a1 e8e9 a1a0 e9f9 a0a1 f9f8 a1a0 f8f7");
  await clickMove(page, "a0a1");
  await expect(page.getByRole("dialog", { name: "This move loses" })).toContainText("five times running");
  await button(page, "Play it anyway").click();
  await expect(ruling(page)).toContainText("Han wins");
  await expect(ruling(page)).toContainText("the chariot on a1 has moved between there and a0");
});

const LANGUAGES = [
  { locale: "en-GB", illegal: "The generals would face each other.", stalemate: /no legal move, and so loses/ },
  { locale: "zh-CN", illegal: "将帅不能照面。", stalemate: /困毙判负/ },
  { locale: "zh-TW", illegal: "王不能見王。", stalemate: /困斃判負/ },
  { locale: "ja-JP", illegal: "帥と将が向かい合ってしまいます。", stalemate: /指す手がなく負け/ },
  { locale: "ko-KR", illegal: "두 장수가 마주 보게 됩니다.", stalemate: /둘 수가 없어 패배/ },
  { locale: "vi-VN", illegal: "Hai tướng sẽ lộ mặt.", stalemate: /hết nước đi nên thua/ },
];

for (const { locale, illegal, stalemate } of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale });

    test("an illegal move is explained, and stalemate is called a loss", async ({ page }) => {
      await openGame(page, { fen: "3k5/9/R8/9/9/9/9/9/9/4K4 w" });
      await dragMove(page, "e0d0");
      await expect(page.getByText(illegal)).toBeVisible();
      await play(page, "a7a8");
      await expect(ruling(page)).toContainText(stalemate);
    });
  });
}
