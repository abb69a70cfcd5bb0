import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../files";

const digest = (kind: string, text: string, encoding: "hex" | "base64") =>
  createHash(kind).update(text).digest(encoding);

/** Writes a later version of the site to `folder`: the same, but with `next-` in the name of each file of `assets`. */
export function writeNextVersion(folder: string): string {
  cpSync(SITE, folder, { recursive: true });
  const assets = readdirSync(join(folder, "assets"));
  const renamed = (name: string) => name.replace("-", "-next-");
  const changes = assets.map((name): [string, string] => [name, renamed(name)]);
  const rewrite = (file: string) => {
    const before = readFileSync(join(folder, file), "utf8");
    const after = changes.reduce((text, [from, to]) => text.replaceAll(from, to), before);
    writeFileSync(join(folder, file), after);
    // The service worker knows a page by both.
    changes.push([digest("md5", before, "hex"), digest("md5", after, "hex")]);
    changes.push([digest("sha256", before, "base64"), digest("sha256", after, "base64")]);
  };
  for (const name of assets) {
    if (/\.(js|css)$/.test(name)) rewrite(join("assets", name));
    renameSync(join(folder, "assets", name), join(folder, "assets", renamed(name)));
  }
  for (const file of ["index.html", "embed.html", "sw.js"]) rewrite(file);
  return folder;
}
