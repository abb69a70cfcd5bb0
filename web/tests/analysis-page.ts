import type { Page } from "@playwright/test";
import { expect } from "./server";

/** A move in the list, by its number and text, such as `1… h9g7`. */
export function listed(page: Page, name: string) {
  return page.getByRole("region", { name: "Moves" }).getByRole("button", { name, exact: true });
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

export async function expectCurrent(page: Page, name: string) {
  await expect(listed(page, name)).toHaveAttribute("aria-current", "true");
}

/** Opens a page with moves in ICCS and, unless a test needs it, without the engine. */
export async function open(page: Page, address: string, { engine = false } = {}) {
  await page.addInitScript((engine) => {
    const preset = (key: string, value: unknown) => {
      localStorage[`chuhe.v1.${key}`] ??= JSON.stringify(value);
    };
    preset("notation", "iccs");
    preset("analysis.engine", engine);
  }, engine);
  await page.goto(address);
  await expect(page.locator(".board-widget")).toBeVisible();
}

/** Pastes text on the page, or drops it there as a file. */
export async function hand(page: Page, way: "paste" | "drop", text: string) {
  await page.evaluate(
    ([way, text]) => {
      const data = new DataTransfer();
      if (way === "paste") data.setData("text/plain", text);
      else data.items.add(new File([text], "games.pgn"));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(way === "paste" ? new ClipboardEvent(way, options) : new DragEvent(way, options));
    },
    [way, text] as const,
  );
}
