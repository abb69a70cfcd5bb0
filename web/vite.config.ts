import { defineConfig } from "vite";

const server = process.env.CHUHE_SERVER ?? "http://127.0.0.1:9010";

export default defineConfig({
  build: {
    // The server embeds this folder. Fixed names keep the committed copy's history short.
    outDir: "../crates/server/assets",
    emptyOutDir: true,
    // Nothing is inlined, so that the content security policy can stay at 'self'.
    assetsInlineLimit: 0,
    modulePreload: false,
    cssCodeSplit: false,
    target: ["chrome123", "firefox121", "safari17.5"],
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: { entryFileNames: "app.js", codeSplitting: false, assetFileNames: "[name][extname]" },
    },
  },
  server: {
    fs: { allow: [".", "../crates/diagram/art"] },
    proxy: { "/api": { target: server, ws: true, changeOrigin: true, headers: { origin: server } } },
  },
});
