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
  await expect(page.getByRole("region", { name: "Moves" })).toContainText("The centre.");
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

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger draws while the pen is chosen, and moves pieces again afterwards", async ({ page, context }) => {
    const session = await context.newCDPSession(page);
    const touch = async (type: "touchStart" | "touchMove", name: string) => {
      const { x, y, width, height } = (await point(page, name).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
    };
    await open(page, "/analysis");
    await button(page, "Draw arrows and rings").tap();
    await expect(page.locator(".board-widget")).toBeInViewport({ ratio: 0.99 });
    await touch("touchStart", "h2");
    await touch("touchMove", "h6");
    await expect.poll(() => drawn(page)).toEqual(["h2h6 green"]);
    await touch("touchMove", "h5");
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await point(page, "e6").tap();
    await expect.poll(() => drawn(page)).toEqual(["h2h5 green", "e6 green"]);
    await expect(button(page, "Stop drawing")).toBeInViewport();
    await button(page, "Stop drawing").tap();
    for (const name of ["h2", "e2"]) await point(page, name).tap();
    await expect(listed(page, "1. h2e2")).toBeAttached();
  });
});
