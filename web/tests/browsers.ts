import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(setting: string, names: readonly string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH: install it, or set ${setting} to the browser's path`);
  return found;
}

export const findFirefox = () => find("FIREFOX", ["firefox-esr", "firefox"]);

// The shell comes first: it draws no window of its own, which would add half to the time of every test.
export const CHROMIUM = {
  executablePath: find("CHROMIUM", [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome.exe",
  ]),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
  ],
};
