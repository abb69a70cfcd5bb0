// Endgame tables, kept in the browser's cache storage. Where it has none, they last as long as their Worker.

const FOLDER = new URL("tables/", location.href).href;

const files = new Map<string, Blob>();
let storing: Promise<unknown> = Promise.resolve();

const opened = async () => caches.open(`chuhe-${FOLDER}`);

/** Finds the tables that other Workers have stored. The engine cannot wait for that while it works. */
export async function noticeTables() {
  try {
    const cache = await opened();
    for (const { url } of await cache.keys()) {
      const name = url.slice(FOLDER.length);
      const file = files.get(name) ?? (await (await cache.match(url))?.blob());
      if (file) files.set(name, file);
    }
  } catch {
    // They are made again.
  }
}

export const tablesStored = () => storing;

export const tableShelf = {
  has: (name: string) => files.has(name),
  read: (name: string) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(files.get(name) ?? new Blob())),
  write(name: string, bytes: Uint8Array<ArrayBuffer>) {
    const file = new Blob([bytes]);
    files.set(name, file);
    const store = async () => (await opened()).put(FOLDER + name, new Response(file));
    storing = storing.then(store).catch(() => {});
  },
};
