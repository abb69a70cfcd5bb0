import workModule from "#wasm/chuhe_site_work_bg.wasm?url";

const NETWORKS = "../../../../crates/engine/networks/";
const networks = import.meta.glob<string>("../../../../crates/engine/networks/**/*.net", {
  query: "?url",
  import: "default",
  eager: true,
});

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

export const engineModule = () => compiled(workModule);

export const networkNamed = remembered((name) => bytesAt(networks[NETWORKS + name] ?? name));
