// The static site. `scripts/site` builds the WebAssembly into `wasm`, then this, and copies it from `dist`.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { icons, manifestIcons } from "./scripts/site/icons.ts";
import { licences } from "./scripts/site/licences.ts";
import native from "./vite.config.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; " +
  "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

/** A static host sends no such header. */
const policy: Plugin = {
  name: "policy",
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*\n/, `$&    <meta http-equiv="content-security-policy" content="${POLICY}" />\n`),
};

/** A page's name has no hash. One that a cache has kept from another version must not join this version's files. */
function pinned<Entry extends { url: string }>(entry: Entry): Entry {
  if (!entry.url.endsWith(".html")) return entry;
  const hash = createHash("sha256").update(readFileSync(here(`dist/${entry.url}`)));
  return { ...entry, integrity: `sha256-${hash.digest("base64")}` };
}

export default defineConfig({
  root: "site",
  base: "./",
  publicDir: "../public",
  resolve: { conditions: ["site", ...defaultClientConditions], alias: { "#wasm": here("wasm") } },
  worker: { format: "es" },
  build: {
    ...native.build,
    outDir: "../dist",
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { input: [here("site/index.html"), here("site/embed.html")], checks: { bundlerTimings: false } },
  },
  plugins: [
    policy,
    icons,
    licences,
    VitePWA({
      // `src/site/offline.ts` registers it, and decides when a new version takes over.
      injectRegister: false,
      registerType: "prompt",
      includeManifestIcons: false,
      manifest: {
        name: "Chuhe",
        short_name: "Chuhe",
        description: "Play, analyse and learn xiangqi and its kin.",
        theme_color: "#fffdf8",
        background_color: "#f3eee4",
        icons: manifestIcons,
      },
      workbox: {
        globPatterns: ["**/*"],
        globIgnores: ["*.webmanifest"],
        maximumFileSizeToCacheInBytes: 64 << 20,
        ignoreURLParametersMatching: [/./],
        manifestTransforms: [(entries) => ({ manifest: entries.map(pinned) })],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Both would reach into a copy of the site in a folder below this one.
        navigateFallback: null,
        cleanupOutdatedCaches: false,
      },
    }),
  ],
});
