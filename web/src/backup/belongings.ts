// What the page keeps by itself, and so must hand to a backup.

const VERSION = 1;
const PREFIX = "chuhe.v1.";
/** Leaves out what is not a preference: drafts on their way to the disk, progress, a seat, and facts of one browser. */
const PREFERENCE = /^(?!rescued\.|learn\.(unsaved|solved)$|play\.guestGame$|site\.)[\w.]+$/;

/** It brings much of the analysis board with it. */
const portable = () => import("../analysis/drafts/portable");

function preferences(): Record<string, string> {
  try {
    const ours = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
    const named = ours.map(([key, value]) => [key.slice(PREFIX.length), value] as const);
    return Object.fromEntries(named.filter(([name]) => PREFERENCE.test(name)));
  } catch {
    // Storage is forbidden, so there are none.
    return {};
  }
}

function adopt(name: string, value: unknown) {
  if (!PREFERENCE.test(name) || typeof value !== "string") return;
  try {
    localStorage.setItem(PREFIX + name, value);
    // As if from another tab: each setting checks its new value itself.
    dispatchEvent(new StorageEvent("storage", { key: PREFIX + name }));
  } catch {
    // Storage is full or forbidden. The games matter more.
  }
}

export async function belongings() {
  return { version: VERSION, settings: preferences(), drafts: await (await portable()).exportDrafts() };
}

/** Takes what `belongings` gave, here or elsewhere, and counts the drafts that are new. */
export async function takeBelongings(page: unknown): Promise<number> {
  const { version, settings, drafts } = Object(page);
  if (version !== VERSION) return 0;
  for (const [name, value] of Object.entries(Object(settings))) adopt(name, value);
  return Array.isArray(drafts) ? (await portable()).importDrafts(drafts) : 0;
}
