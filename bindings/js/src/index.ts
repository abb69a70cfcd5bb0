import { load } from "#platform";
import init from "./wasm/rules.js";

export type { ChuheError, Rules, Side, Variant } from "./common.js";
export { loadVariants } from "./files.js";
export * from "./game.js";
export * from "./records.js";

await init({ module_or_path: load(new URL("./wasm/rules_bg.wasm", import.meta.url)) });
