import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const SITE = process.env.CHUHE_SITE ?? fileURLToPath(new URL("../dist", import.meta.url));
const SUBFOLDER = "/games/chuhe/";

/** A plain file server, with the site in a subfolder: no fallback page, no compression and no special header. */
export class Files {
  /** The folder on the disk for each folder of the server. The first that fits is taken. */
  folders: Record<string, string> = { [SUBFOLDER]: SITE };
  /** Paths to treat as missing. */
  withheld: RegExp | undefined;
  /** A host's own policy, for the paths that fit. */
  policy: { paths: RegExp; text: string } | undefined;
  readonly asked: string[] = [];
  origin = "";

  readonly #server = createServer((request, response) => {
    const path = request.url ?? "";
    this.asked.push(path);
    const [prefix, folder] = Object.entries(this.folders).find(([prefix]) => path.startsWith(prefix)) ?? [];
    if (!prefix || this.withheld?.test(path)) return response.writeHead(404).end();
    if (this.policy?.paths.test(path)) response.setHeader("content-security-policy", this.policy.text);
    request.url = path.slice(prefix.length - 1);
    sirv(folder, { dev: true, etag: true })(request, response);
  });

  get url() {
    return this.origin + SUBFOLDER;
  }

  /** Starts it, on the port that it had before if it has run already. */
  async start() {
    if (!existsSync(join(SITE, "index.html"))) throw new Error(`${SITE} has no site: run scripts/site`);
    await once(this.#server.listen(this.origin ? Number(new URL(this.origin).port) : 0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  async stop() {
    const closed = new Promise((done) => this.#server.close(done));
    this.#server.closeAllConnections();
    await closed;
  }
}
