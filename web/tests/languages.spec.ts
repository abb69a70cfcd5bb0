import { bestLanguage } from "../src/i18n/languages";
import { clickMove, point } from "./board";
import { expect, openGame, test } from "./server";

const CASES = [
  { locale: "en-GB", lang: "en", chariot: "Red chariot", stalemate: /Stalemate.*loses/ },
  { locale: "zh-CN", lang: "zh-Hans", chariot: "红方车", stalemate: /困毙判负/ },
  { locale: "zh-TW", lang: "zh-Hant", chariot: "紅方俥", stalemate: /困斃判負/ },
  { locale: "ja-JP", lang: "ja", chariot: "紅方の俥", stalemate: /ステイルメイト.*負け/ },
  { locale: "ko-KR", lang: "ko", chariot: "홍 차", stalemate: /부동수.*패배/ },
  { locale: "vi-VN", lang: "vi", chariot: "xe Đỏ", stalemate: /hết nước đi.*thua/ },
];

for (const { locale, lang, chariot, stalemate } of CASES) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 360, height: 640 } });

    test("the browser's language is spoken, fits a phone, and calls stalemate a loss", async ({ page }) => {
      await openGame(page, { fen: "3k5/9/R8/9/9/9/9/9/9/4K4 w" });
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(point(page, "a7")).toHaveAccessibleName(new RegExp(chariot));
      await clickMove(page, "a7a8");
      await expect(page.getByText(stalemate)).toBeVisible();
      await expect(page.getByRole("main")).not.toContainText("逼和");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });
  });
}

test("a language chosen in the settings applies at once and is remembered", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Language").selectOption({ label: "日本語" });
  await expect(page.getByRole("dialog", { name: "設定" })).toBeVisible();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
});

test("regions and scripts choose the kind of Chinese, and an unknown language gives way to the next", () => {
  const choices = [["zh-HK"], ["zh-Hans-HK"], ["zh-SG"], ["yue"], ["de", "ko"], ["de"]];
  expect(choices.map(bestLanguage)).toEqual(["zh-Hant", "zh-Hans", "zh-Hans", "zh-Hant", "ko", "en"]);
});
