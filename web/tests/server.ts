import { test as base, expect, type Page } from "@playwright/test";
import type { NewGame, SavedGame } from "../src/api";
import { Files } from "./files";
import { GUEST_ADDRESS, Program } from "./program";
import { AppInTab, routeByHash } from "./tabs";

interface Fixtures {
  lan: boolean;
  /** The native program, with a data folder of its own. */
  program: Program;
  /** The site's file server. */
  files: Files;
  /** The app in this project's host, to stall, kill and start again. */
  server: Pick<Program, "stall" | "resume" | "kill" | "start">;
}

const isSite = () => base.info().project.name !== "native";

/** For a test of what only the native program does. */
export const NATIVE = { tag: "@native" };

/** Gives each test an empty app in its project's host, and fails it on an uncaught error in any tab. */
export const test = base.extend<Fixtures>({
  lan: [false, { option: true }],
  program: async ({ lan }, use) => {
    const program = new Program(lan ? ["--lan", GUEST_ADDRESS] : []);
    if (!isSite()) await program.start();
    await use(program);
    await program.remove();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  files: async ({}, use) => {
    const files = new Files();
    if (isSite()) await files.start();
    await use(files);
    await files.stop();
  },
  server: ({ program, context }, use) => use(isSite() ? new AppInTab(context) : program),
  baseURL: ({ program, files }, use) => use(isSite() ? files.url : program.url),
  context: async ({ context, files }, use) => {
    const errors: Error[] = [];
    context.on("weberror", (thrown) => errors.push(thrown.error()));
    if (isSite()) context.on("page", (page) => routeByHash(page, files.url));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export { expect };

declare const chuhe: { call: (route: string, body?: unknown) => Promise<unknown> };

/** Runs in the page. A text is sent as a file; a file, or lines of progress, come back as text. */
export async function callInPage([route, body]: readonly [string, unknown]) {
  const answer = await chuhe.call(route, typeof body === "string" ? new Blob([body]) : body);
  if (answer instanceof Blob) return answer.text();
  if (!(Symbol.asyncIterator in Object(answer))) return answer;
  let text = "";
  for await (const line of answer as AsyncIterable<unknown>) text += `${JSON.stringify(line)}\n`;
  return text;
}

/** Calls the app that a page shows, with a route such as `GET /games/abc`. */
export async function api<T = string>(page: Page, route: string, body?: object | string): Promise<T> {
  if (isSite()) {
    if (page.url() === "about:blank") await page.goto("/nowhere");
    return (await page.evaluate(callInPage, [route, body] as const)) as T;
  }
  const [method, path] = route.split(" ");
  const response = await page.request.fetch(`/api${path}`, {
    method,
    data: typeof body === "string" ? Buffer.from(body) : body,
  });
  expect(response.ok(), await response.text()).toBe(true);
  return response.headers()["content-type"] === "application/json" ? response.json() : ((await response.text()) as T);
}

export async function movesOf(page: Page, id: string): Promise<string[]> {
  return (await api<SavedGame>(page, `GET /games/${id}`)).moves;
}

/** The app's own path and query in an address of either host. */
export function appAddress(address: URL | string): URL {
  const url = new URL(address);
  return url.hash ? new URL(url.hash.slice(1), url) : url;
}

/** Opens a new game, by default of xiangqi between two people at one screen, and gives its id. */
export async function openGame(page: Page, choices: Partial<NewGame> = {}): Promise<string> {
  const players = { red: { kind: "human" }, black: { kind: "human" } };
  const isFresh = page.url() === "about:blank";
  const { id } = await api<SavedGame>(page, "POST /games", { players, ...choices });
  // The site has only just been loaded for the call, and need not be again.
  await page.goto(isFresh && isSite() ? page.url().replace("/nowhere", `/game/${id}`) : `/game/${id}`);
  return id;
}
