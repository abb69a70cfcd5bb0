import { unanswered } from "../api/failure";
import type { Host } from "../api/host";
import { piecesOf } from "../api/reply";
import { troubleText } from "../engines/trouble";

/** A browser waits for minutes on a connection that the server never takes up. */
const OPENING_MS = 8000;

const addressOf = (url: string) => `${location.origin}/api${url}`;

/** The native program, over HTTP and WebSocket. */
export const host: Host = {
  native: true,
  troubleText,

  async ask({ method, url, body }, signal) {
    const broken = (cause: unknown) => (signal?.aborted ? cause : unanswered(cause));
    const headers = typeof body === "string" ? { "content-type": "application/json" } : undefined;
    const response = await fetch(addressOf(url), { method, body, headers, signal }).catch((cause: unknown) => {
      throw broken(cause);
    });
    async function* pieces() {
      try {
        yield* piecesOf(response.body);
      } catch (cause) {
        throw broken(cause);
      }
    }
    return {
      status: response.status,
      mediaType: response.headers.get("content-type") ?? "",
      disposition: response.headers.get("content-disposition") ?? undefined,
      body: pieces(),
    };
  },

  open(url, { onOpen, onMessage, onClose }) {
    const socket = new WebSocket(addressOf(url).replace(/^http/, "ws"));
    const giveUp = setTimeout(() => socket.close(), OPENING_MS);
    socket.onopen = () => {
      clearTimeout(giveUp);
      onOpen();
    };
    socket.onmessage = (event) => onMessage(event.data);
    socket.onclose = onClose;
    return {
      send(text) {
        if (socket.readyState !== WebSocket.OPEN) return false;
        socket.send(text);
        return true;
      },
      close: () => Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close(),
    };
  },

  fileAddress: addressOf,
  hrefOf: (path) => path,
  pathAt: ({ origin, pathname, search }) =>
    origin === location.origin && pathname.startsWith("/") && !pathname.startsWith("/api/")
      ? pathname + search
      : undefined,
};
