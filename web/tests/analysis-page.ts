import type { Page } from "@playwright/test";
import { api, expect } from "./server";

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
    // A blank page, and a frame in another origin's page, have no storage.
    if (top !== self || origin === "null") return;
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

/** Replaces the comment on the current move. */
export async function comment(page: Page, text: string) {
  const field = page.getByRole("textbox", { name: "Comment", exact: true });
  if (!(await field.isVisible())) await button(page, "Comment").click();
  await field.fill(text);
  await field.press("Escape");
}

/** Chooses something from the menu of the analysis board. */
export async function choose(page: Page, name: string) {
  await button(page, "Tools and settings").click();
  await page.getByRole("dialog").getByText(name, { exact: true }).click();
}

export async function save(page: Page) {
  await expect(page.locator(".analysis-title")).toContainText("Unsaved");
  await button(page, "Save").click();
  await expect(page.locator(".analysis-title")).not.toContainText(/Unsaved|Saving/);
}

/** Everything in the library, as PGN. */
export async function libraryText(page: Page): Promise<string> {
  return api(page, "GET /library/export");
}

export async function addToLibrary(page: Page, pgn: string): Promise<string> {
  const { id } = await api<{ id: number }>(page, "POST /library/games", pgn);
  return `/analysis?library=${id}`;
}

declare const reviews: { isHolding: boolean; held: (() => void)[] };

/** Keeps the page's requests for reviews from the app, in either host. Call it before the page opens. */
export async function holdReviews(page: Page) {
  await page.addInitScript(() => {
    Object.assign(window, { reviews: { isHolding: true, held: [] } });
    const hold = <Sent extends unknown[]>(pass: (...sent: Sent) => void) =>
      function (this: unknown, ...sent: Sent) {
        const send = () => pass.apply(this, sent);
        if (reviews.isHolding && JSON.stringify(sent[0]).includes("heartbeat")) reviews.held.push(send);
        else send();
      };
    WebSocket.prototype.send = hold(WebSocket.prototype.send);
    Worker.prototype.postMessage = hold(Worker.prototype.postMessage) as Worker["postMessage"];
  });
  return {
    count: () => page.evaluate(() => reviews.held.length),
    releaseLatest: () => page.evaluate(() => reviews.held.at(-1)?.()),
    holdNoMore: () => page.evaluate(() => Object.assign(reviews, { isHolding: false }).isHolding),
  };
}
