// A service worker keeps one whole version of the site. A newer one waits until every tab is closed, or the user asks.
import { signal } from "@preact/signals";
import { askToPersist } from "./persistence";
import { hold, names } from "./place";

const CHECK_MS = 60 * 60 * 1000;

export const offlineCopy = signal<"none" | "coming" | "ready">("none");
/** The newer version, once all of it has been fetched. */
export const successor = signal<ServiceWorker | undefined>(undefined);
/** Shows the browser's own offer to install the site, where it has one. */
export const install = signal<(() => void) | undefined>(undefined);

/** For the start of the page. */
export function watchTab() {
  // Each tab holds this lock, so that they can be counted.
  hold(names.open, { mode: "shared", signal: new AbortController().signal }).catch(() => {});
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner might cover a game.
    event.preventDefault();
    install.value = () => {
      install.value = undefined;
      (event as Event & { prompt: () => void }).prompt();
    };
  });
  addEventListener("appinstalled", askToPersist);
}

function watch(registration: ServiceWorkerRegistration) {
  const look = () => {
    const { installing, waiting, active } = registration;
    offlineCopy.value = active ? "ready" : installing || waiting ? "coming" : "none";
    successor.value = (active && waiting) ?? undefined;
    for (const worker of [installing, waiting]) if (worker) worker.onstatechange = () => setTimeout(look);
  };
  registration.onupdatefound = look;
  look();
}

async function check() {
  try {
    // Registering again also takes up a first copy that the network cut short.
    const registration = await navigator.serviceWorker.register("./sw.js");
    watch(registration);
    if (registration.active) await registration.update();
  } catch {
    // This page may have no service worker, or the network is down. The site works all the same.
  }
}

/** Fetches the rest of the site, and looks for a newer version from time to time. */
export function keepOfflineCopy() {
  void check();
  setInterval(check, CHECK_MS);
  addEventListener("online", check);
}

/** Reloads into the newer version. Not while another tab is open, whose files that would take away. */
export async function update(worker: ServiceWorker): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === names.open).length > 1) return false;
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  worker.postMessage({ type: "SKIP_WAITING" });
  return true;
}
