import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, open } from "./analysis-page";
import { expect, test } from "./server";

const drawn = (page: Page, prefix: string) => page.locator(`.board-scene use[href^="#${prefix}"]`);

test("each look is chosen in the settings, shows in the games that have it, and is exported", async ({ page }) => {
  await open(page, "/analysis");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Blue" }).check();
  await page.getByRole("switch", { name: /one colour/ }).check();
  await page.getByRole("switch", { name: /cursive/ }).check();
  await expect(drawn(page, "xiangqi-blue-disc-black")).toHaveCount(16);

  await page.goto("/analysis?variant=janggi");
  await expect(drawn(page, "janggi-blue-cursive-red")).toHaveCount(16);
  await expect(drawn(page, "janggi-characters-black")).toHaveCount(16);

  await page.goto("/analysis?variant=asakura");
  const turned = (side: string) => page.locator(`.board-scene [transform*="rotate"] > [href^="#wedge-disc-${side}"]`);
  await expect(turned("black")).toHaveCount(16);
  await page.keyboard.press("f");
  await expect(turned("red")).toHaveCount(16);
  await expect(turned("black")).toHaveCount(0);

  await button(page, "Share and export").click();
  await page.getByRole("tab", { name: "Picture" }).click();
  await page.getByRole("radio", { name: "SVG" }).check();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("#wedge-disc-red");
});
