import { XzReadableStream } from "xz-decompress";
import packedApp from "#wasm/chuhe_site_app.xz?url";
import workModule from "#wasm/chuhe_site_work_bg.wasm?url";

/** Moves wait meanwhile. */
const MOST_WAIT_MS = 20_000;

const NETWORKS = "../../../../crates/engine/networks/";
const networks = import.meta.glob<string>("../../../../crates/engine/networks/**/*.net", {
  query: "?url",
  import: "default",
  eager: true,
});

const DATA = "../../../../crates/app/data/";
const data = import.meta.glob<string>("../../../../crates/app/data/*", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** A route cannot be suspended, so this waits for the file. The offline copy usually has it by then. */
export function bundledFile(name: string): Uint8Array | undefined {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", data[DATA + name] ?? name, false);
    request.responseType = "arraybuffer";
    request.timeout = MOST_WAIT_MS;
    request.send();
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  } catch {
    return undefined;
  }
}

async function bytesAt(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

/** Loads each thing once, but tries again after a failure. */
function remembered<T>(load: (name: string) => Promise<T>): (name: string) => Promise<T> {
  const known = new Map<string, Promise<T>>();
  return (name) => {
    const loading = known.get(name) ?? load(name);
    known.set(name, loading);
    loading.catch(() => known.delete(name));
    return loading;
  };
}

const compiled = remembered(async (address) => WebAssembly.compile(await bytesAt(address)));

export async function appModule(): Promise<ArrayBuffer> {
  return new Response(new XzReadableStream(new Blob([await bytesAt(packedApp)]).stream())).arrayBuffer();
}

export const engineModule = () => compiled(workModule);

export const networkNamed = remembered((name) => bytesAt(networks[NETWORKS + name] ?? name));
