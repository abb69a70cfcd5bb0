import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import type { NewGame, SavedGame } from "../src/api";

const PROGRAM = process.env.CHUHE ?? fileURLToPath(new URL("../../target/debug/chuhe", import.meta.url));
/** A second loopback address stands in for the local network. */
const GUEST_ADDRESS = process.platform === "darwin" ? "::1" : "127.0.0.2";

/** `chuhe serve` with a data folder of its own. */
export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), "chuhe-"));
  url = "";
  #process: ChildProcess | undefined;

  constructor(readonly lan: boolean) {}

  /** Starts it, on the port that it had before if it has run already. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const options = ["--no-open", "--port", port, "--data", this.folder, ...(this.lan ? ["--lan", GUEST_ADDRESS] : [])];
    const child = spawn(PROGRAM, ["serve", ...options], { stdio: ["ignore", "pipe", "ignore"] });
    this.#process = child;
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) {
      this.url = line.slice(line.indexOf("http://"));
      return;
    }
    throw new Error(`${PROGRAM} printed no address`);
  }

  /** Where guests come in, if it lets them. */
  get guestUrl() {
    return this.url.replace("127.0.0.1", GUEST_ADDRESS.includes(":") ? `[${GUEST_ADDRESS}]` : GUEST_ADDRESS);
  }

  async restartOnAnotherPort() {
    const before = this.url;
    while (this.url === before) {
      await this.kill();
      this.url = "";
      await this.start();
    }
  }

  /** Freezes it with its connections open, until `resume`. */
  stall() {
    this.#process?.kill("SIGSTOP");
  }

  resume() {
    this.#process?.kill("SIGCONT");
  }

  /** Ends it as a crash would. */
  async kill() {
    const child = this.#process;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }
}

/** Gives each test a fresh server as its `baseURL`, and fails it on an uncaught error in the page. */
export const test = base.extend<{ lan: boolean; server: Server }>({
  lan: [false, { option: true }],
  server: async ({ lan }, use) => {
    const server = new Server(lan);
    await server.start();
    await use(server);
    await server.kill();
    rmSync(server.folder, { recursive: true });
  },
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

/** Opens a new game, by default of xiangqi between two people at one screen, and gives its id. */
export async function openGame(page: Page, choices: Partial<NewGame> = {}): Promise<string> {
  const players = { red: { kind: "human" }, black: { kind: "human" } };
  const response = await page.request.post("/api/games", { data: { players, ...choices } });
  expect(response.status(), await response.text()).toBe(201);
  const { id }: SavedGame = await response.json();
  await page.goto(`/game/${id}`);
  return id;
}
