// Carries messages, timers and jobs to and from the app, which decides everything.
import type { App } from "#wasm/chuhe_site_app.js";
import type { Instruction } from "../../api/generated/host";
import type { Question } from "../../api/host";
import type { ReplyPart, ToApp, ToTab } from "../messages";
import { Lanes } from "./lanes";
import { partsOf } from "./replies";

/** How long a reply may keep the Worker before other messages are heard. */
const TURN_MS = 10;

export class Tab {
  readonly calls = new Map<number, AbortController>();
  /** The app's number for each of the tab's channels. */
  readonly pages = new Map<number, number>();

  constructor(readonly post: (message: ToTab) => void) {}
}

const nextTurn = () => new Promise((resume) => setTimeout(resume));

export class Driver {
  readonly #tabs = new Set<Tab>();
  readonly #pages = new Map<number, { tab: Tab; id: number }>();
  readonly #jobs = new Map<number, AbortController>();
  readonly #lanes = new Lanes((isLoaded) => this.#noteEngine(!isLoaded));
  #isEngineMissing = false;
  #lastPage = 0;
  #alarm: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly app: App) {
    this.#settle();
  }

  hear(tab: Tab, message: ToApp) {
    this.#tabs.add(tab);
    const { id } = message;
    const page = tab.pages.get(id);
    switch (message.type) {
      case "call":
        return void this.#answer(tab, id, message.question);
      case "cancel":
        tab.calls.get(id)?.abort();
        tab.calls.delete(id);
        return;
      case "connect":
        tab.pages.set(id, ++this.#lastPage);
        this.#pages.set(this.#lastPage, { tab, id });
        tab.post({ type: "opened", id });
        this.app.connect(this.#lastPage, message.url);
        break;
      case "send":
        if (page) this.app.receive(page, message.text);
        break;
      case "disconnect":
        if (page && this.#forget(page)) this.app.disconnect(page);
    }
    this.#settle();
  }

  /** Ends all that a closed tab had under way. */
  drop(tab: Tab) {
    for (const id of [...tab.calls.keys()]) this.hear(tab, { type: "cancel", id });
    for (const id of [...tab.pages.keys()]) this.hear(tab, { type: "disconnect", id });
    this.#tabs.delete(tab);
  }

  async #answer(tab: Tab, id: number, { method, url, body }: Question) {
    const call = new AbortController();
    const post = (part: ReplyPart) => {
      if (part.type === "end" || part.type === "broken") tab.calls.delete(id);
      tab.post({ ...part, id });
    };
    tab.calls.set(id, call);
    const reply = this.app.call(method, url, typeof body === "string" ? new Blob([body]) : body);
    this.#settle();
    const { errand } = reply;
    if (errand) {
      reply.free();
      return this.#lanes.start("errand", JSON.parse(errand), call.signal, {
        onOutcome: (outcome) => outcome.type !== "report" && post(outcome),
        onFailure: (why) => post({ type: "broken", why }),
      });
    }
    let turnBegan = performance.now();
    for (const part of partsOf(reply)) {
      post(part);
      this.#settle();
      if (performance.now() - turnBegan < TURN_MS) continue;
      await nextTurn();
      if (call.signal.aborted) break;
      turnBegan = performance.now();
    }
    reply.free();
    this.#settle();
  }

  /** Does what the app has asked for since the last time. */
  #settle() {
    for (const effect of JSON.parse(this.app.effects()) as Instruction[]) this.#perform(effect);
  }

  #perform(effect: Instruction) {
    switch (effect.type) {
      case "send": {
        const page = this.#pages.get(effect.page);
        return page?.tab.post({ type: "message", id: page.id, text: effect.text });
      }
      case "close": {
        const page = this.#forget(effect.page);
        return page?.tab.post({ type: "closed", id: page.id });
      }
      case "start":
        return this.#start(effect);
      case "stop":
        this.#jobs.get(effect.job)?.abort();
        return void this.#jobs.delete(effect.job);
      case "wake":
        clearTimeout(this.#alarm);
        this.#alarm = setTimeout(() => {
          this.app.wake();
          this.#settle();
        }, effect.afterMs);
    }
  }

  #start({ job, order }: Extract<Instruction, { type: "start" }>) {
    const run = new AbortController();
    this.#jobs.set(job, run);
    void this.#lanes.start("job", order, run.signal, {
      onOutcome: (outcome) => {
        if (outcome.type === "report") this.app.report(job, outcome.text);
        this.#settle();
      },
      onFailure: (why) => {
        this.#jobs.delete(job);
        this.app.fail(job, why);
        this.#settle();
      },
      onEnd: () => this.#jobs.delete(job),
    });
  }

  #forget(number: number) {
    const page = this.#pages.get(number);
    this.#pages.delete(number);
    page?.tab.pages.delete(page.id);
    return page;
  }

  #noteEngine(isMissing: boolean) {
    if (!isMissing && !this.#isEngineMissing) return;
    this.#isEngineMissing = isMissing;
    for (const tab of this.#tabs) tab.post({ type: "engine", isMissing });
  }
}
