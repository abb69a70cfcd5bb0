// Compresses the app's module, which the first board waits for, further than a file server would.
import { readFileSync, writeFileSync } from "node:fs";
import { compress, init } from "@bokuweb/zstd-wasm";

const LEVEL = 19;
const module = (ending) => new URL(`../../wasm/chuhe_site_app${ending}`, import.meta.url);

await init();
writeFileSync(module(".zstd"), compress(readFileSync(module("_bg.wasm")), LEVEL));
