// The Worker that runs the app, for the tab that started it and for any other.
import init, { App } from "#wasm/chuhe_site_app.js";
import {
  type Commission,
  type EngineLost,
  namesIn,
  type Pulse,
  type Relayed,
  type ToApp,
  type WorkerNews,
} from "../messages";
import { Driver, Tab } from "./driver";
import { appModule, bundledFile } from "./files";
import { noteLoss } from "./staff";

const RETRY_MS = 200;

// The module calls it by this name.
Object.assign(globalThis, { bundledFile });

let hearOwnTab: ((message: ToApp) => void) | undefined;

const tell = (news: WorkerNews) => postMessage(news);

/** The app refuses with the JSON of an `ApiError`. */
function refusalIn(thrown: unknown): { code: string; message: string } {
  if (typeof thrown !== "string") throw thrown;
  return JSON.parse(thrown);
}

async function open(wanted: boolean, folder: string): Promise<{ app: App; keeps: boolean } | undefined> {
  for (let keeps = wanted; ; ) {
    try {
      return { app: await App.open(keeps, folder), keeps };
    } catch (thrown) {
      const { code, message } = refusalIn(thrown);
      if (code === "forbidden" && keeps) keeps = false;
      else if (code === "busy") {
        tell({ type: "held" });
        await new Promise((retry) => setTimeout(retry, RETRY_MS));
      } else return void tell({ type: "failed", cause: code === "disk-full" ? code : "store", why: message });
    }
  }
}

function serveOtherTabs(driver: Driver, place: string, term: string) {
  const names = namesIn(place);
  const tabs = new Map<string, Tab>();
  const admit = (id: string) => {
    const inbox = new BroadcastChannel(names.tab(id));
    const tab = new Tab((message) => inbox.postMessage(message));
    tabs.set(id, tab);
    // The tab holds this lock for as long as it lives.
    void navigator.locks.request(names.tab(id), () => {
      driver.drop(tab);
      tabs.delete(id);
      inbox.close();
    });
    return tab;
  };
  new BroadcastChannel(names.app(term)).onmessage = ({ data }: MessageEvent<Relayed>) =>
    driver.hear(tabs.get(data.tab) ?? admit(data.tab), data);
}

async function begin({ place, term }: Commission) {
  try {
    await init({ module_or_path: await appModule() });
  } catch (error) {
    return tell({ type: "failed", cause: "load", why: String(error) });
  }
  const opened = await open(term !== undefined, `chuhe-${encodeURIComponent(place)}`);
  if (!opened) return;
  const driver = new Driver(opened.app);
  const own = new Tab((message) => postMessage(message));
  hearOwnTab = (message) => driver.hear(own, message);
  if (term && opened.keeps) serveOtherTabs(driver, place, term);
  tell({ type: "ready", keeps: opened.keeps });
}

self.onmessage = ({ data }: MessageEvent<Commission | EngineLost | Pulse | ToApp>) => {
  if (data.type === "open") void begin(data);
  else if (data.type === "pulse") postMessage(data);
  else if (data.type === "lost") noteLoss(data);
  else hearOwnTab?.(data);
};

// A module that has trapped cannot be trusted again. The tab hears of other uncaught errors by itself.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  tell({ type: "failed", cause: "crash", why: String(event.reason) });
});
