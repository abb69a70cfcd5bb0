import type { Page } from "@playwright/test";
import { button, comment, listed, open } from "./analysis-page";
import { point } from "./board";
import { api, expect, test } from "./server";

const drawn = (page: Page) =>
  page
    .locator(".board-scene [data-brush]")
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.arrow ?? dataset.mark} ${dataset.brush}`));

test("arrows and rings stay with their move, in drafts, the library and pictures", async ({ page }) => {
  const expected = ["h0g2 green", "e6 red", "b7 blue"];
  await open(page, "/analysis?moves=h2e2");
  await point(page, "h0").hover();
  await page.mouse.down({ button: "right" });
  await point(page, "g2").hover();
  await page.mouse.up({ button: "right" });
  await point(page, "e6").click({ button: "right", modifiers: ["Shift"] });
  await button(page, "Draw arrows and rings").click();
  await button(page, "Blue").click();
  for (const name of ["a0", "b7", "a0"]) await point(page, name).click();
  await comment(page, "The centre.");
  await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("The centre.");
  await expect(page.getByRole("region", { name: "Moves" })).not.toContainText("%");
  await button(page, "Previous move").click();
  await expect.poll(() => drawn(page)).toEqual([]);
  await listed(page, "1. h2e2").click();
  await button(page, "Erase this move’s drawing").click();
  await expect.poll(() => drawn(page)).toEqual([]);
  await button(page, "Undo").click();
  await page.reload();
  await expect.poll(() => drawn(page)).toEqual(expected);

  await button(page, "Save").click();
  await expect.poll(() => api(page, "GET /library/export")).toContain("{[%csl Re6,Bb7] [%cal Gh0g2] The centre.}");
  await page.keyboard.press("s");
  await page.getByRole("tab", { name: "Picture" }).click();
  await page.getByText("SVG", { exact: true }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  const svg = Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
  expect(svg.match(/"#(12795c|cf2a1b|1d5fae)"/g)).toEqual(
    expect.arrayContaining(['"#12795c"', '"#cf2a1b"', '"#1d5fae"']),
  );
});
