import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const PROGRAM = process.env.CHUHE ?? fileURLToPath(new URL("../../target/debug/chuhe", import.meta.url));
/** A second loopback address stands in for the local network. */
export const GUEST_ADDRESS = process.platform === "darwin" ? "::1" : "127.0.0.2";

/** `chuhe serve` with a data folder of its own. */
export class Program {
  readonly folder = mkdtempSync(join(tmpdir(), "chuhe-"));
  url = "";
  #process: ChildProcess | undefined;

  constructor(readonly flags: readonly string[] = []) {}

  /** Starts it, on the port that it had before if it has run already. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const options = ["--no-open", "--port", port, "--data", this.folder, ...this.flags];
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
  async stall() {
    this.#process?.kill("SIGSTOP");
  }

  async resume() {
    this.#process?.kill("SIGCONT");
  }

  /** Ends it as a crash would. */
  async kill() {
    const child = this.#process;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
