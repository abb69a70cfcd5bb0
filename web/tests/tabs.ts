import type { BrowserContext, Page, Worker } from "@playwright/test";

/** The Worker that runs the app, if this tab has it. */
export function appWorker(page: Page): Worker | undefined {
  return page.workers().findLast((worker) => /\/app-[^/]+\.js$/.test(worker.url()));
}

/** Lets `goto` take the app's paths, and load the page afresh for each as it does in the native host. */
export function routeByHash(page: Page, site: string) {
  const goto = page.goto.bind(page);
  let visits = 0;
  page.goto = (to, options) => goto(to.startsWith("/") ? `${site}?visit=${++visits}#${to}` : to, options);
}

/** Does to the app in a tab what `Program` does to the native one. */
export class AppInTab {
  #leash = "";

  constructor(private readonly context: BrowserContext) {}

  #each(event: string) {
    return Promise.all(
      this.context.pages().map((page) => page.evaluate((type) => document.dispatchEvent(new Event(type)), event)),
    );
  }

  /** Keeps its Worker busy until `resume`. */
  async stall() {
    const worker = this.context.pages().map(appWorker).find(Boolean);
    if (!worker) throw new Error("no tab runs the app");
    this.#leash = (await this.context.pages()[0]?.evaluate(() => URL.createObjectURL(new Blob()))) ?? "";
    await worker.evaluate((leash) => {
      setTimeout(() => {
        try {
          for (;;) {
            const request = new XMLHttpRequest();
            request.open("GET", leash, false);
            request.send();
            Atomics.wait(
              new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer),
              0,
              0,
              100,
            );
          }
        } catch {
          // The address is revoked.
        }
      });
    }, this.#leash);
  }

  async resume() {
    await this.context.pages()[0]?.evaluate((leash) => URL.revokeObjectURL(leash), this.#leash);
  }

  /** A tab that is told of its freezing ends its Worker without a word to it. */
  async kill() {
    await this.#each("freeze");
  }

  async start() {
    await this.#each("resume");
  }
}
