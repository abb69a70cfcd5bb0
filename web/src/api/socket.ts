import { host } from "#host";
import type { Sockets } from "./generated/routes";
import type { Channel } from "./host";
import { type AnyPlace, type Loose, type Place, urlOf } from "./request";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

interface Handlers<In> {
  /** Called for the first connection and after each reconnection. */
  onOpen?: () => void;
  onMessage: (message: In) => void;
  /** The connection is lost, and will be tried again. */
  onClose?: () => void;
}

export interface Connection<Out> {
  /** False if the connection is down; nothing is queued. */
  send: (message: Loose<Out>) => boolean;
  /** Gives up a connection that has gone silent, and makes a new one. */
  restart: () => void;
  close: () => void;
}

/** A channel to the app that speaks JSON, and reconnects until it is closed. */
export function connect<Path extends keyof Sockets>(
  path: Path,
  handlers: Place<Path, Sockets[Path]["query"]> & Handlers<Sockets[Path]["receives"]>,
): Connection<Sockets[Path]["sends"]> {
  const url = urlOf(path, handlers as AnyPlace);
  const lifetime = new AbortController();
  let channel: Channel | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;

  function drop() {
    clearTimeout(timer);
    channel?.close();
    channel = undefined;
  }

  function open() {
    drop();
    channel = host.open(url, {
      onOpen: () => handlers.onOpen?.(),
      onMessage(text) {
        delay = FIRST_RETRY_MS;
        handlers.onMessage(JSON.parse(text));
      },
      onClose: restart,
    });
  }

  function restart() {
    if (lifetime.signal.aborted) return;
    drop();
    timer = setTimeout(open, delay);
    delay = Math.min(delay * 2, SLOWEST_RETRY_MS);
    handlers.onClose?.();
  }

  // A phone that wakes up should not sit out the delay.
  const hurry = () => channel ?? open();
  addEventListener("online", hurry, { signal: lifetime.signal });
  document.addEventListener("visibilitychange", hurry, { signal: lifetime.signal });
  open();

  return {
    send: (message) => channel?.send(JSON.stringify(message)) ?? false,
    restart,
    close() {
      lifetime.abort();
      drop();
    },
  };
}
