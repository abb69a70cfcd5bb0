import type { Host } from "../api/host";
import { client } from "./client";
import { askOnceToPersist } from "./persistence";
import { t } from "./phrases";

const STORING = /^(POST|PUT) \/(games|restore|library\/(games|import)[^?]*)(\?|$)/;

/** The app in a Worker of this tab or another. Paths follow a `#`, so that a plain file server can serve them all. */
export const host: Host = {
  native: false,
  async ask(question, signal) {
    const reply = await client.ask(question, signal);
    if (reply.status < 300 && STORING.test(`${question.method} ${question.url}`)) askOnceToPersist();
    return reply;
  },
  open: (url, events) => client.open(url, events),
  wordsFor: (code) => (code === "offline" || code === "disk-full" || code === "store" ? t(code) : undefined),
  hrefOf: (path) => `#${path}`,
  pathAt: ({ origin, pathname, hash }) =>
    origin === location.origin && pathname === location.pathname && hash.startsWith("#/") ? hash.slice(1) : undefined,
};
