import { load } from "#platform";

type Module = typeof import("./wasm/files.js");

let loading: Promise<Module> | undefined;

/**
 * The module with the old encodings and the games from files. It is larger than all the rest, so it comes when it is needed.
 * @internal
 */
export function files(): Promise<Module> {
  loading ??= import("./wasm/files.js").then(async (module) => {
    await module.default({ module_or_path: load(new URL("./wasm/files_bg.wasm", import.meta.url)) });
    return module;
  });
  return loading.catch((error) => {
    loading = undefined;
    throw error;
  });
}

/**
 * The same module, once `loadVariants` has been awaited.
 * @internal
 */
export let variants: Module | undefined;

/** Lets `Game`, `readText` and `writeText` take games from files, and gives the names of those that ship. */
export async function loadVariants(): Promise<string[]> {
  variants = await files();
  return variants.definedVariants();
}
