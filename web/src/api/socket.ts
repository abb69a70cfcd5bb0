import { apiUrl, type Query } from "./http";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

interface Handlers<In> {
  query?: Query;
  /** Called for the first connection and after each reconnection. */
  onOpen?: () => void;
  onMessage: (message: In) => void;
  /** The connection is lost, and will be tried again. */
  onClose?: () => void;
}

export interface Connection<Out> {
  /** False if the connection is down; nothing is queued. */
  send: (message: Out) => boolean;
  /** Gives up a connection that has gone silent, and makes a new one. */
  restart: () => void;
  close: () => void;
}

/** A WebSocket that speaks JSON and reconnects until it is closed. */
export function connect<In, Out>(path: string, handlers: Handlers<In>): Connection<Out> {
  const url = apiUrl(path, handlers.query).replace(/^http/, "ws");
  const lifetime = new AbortController();
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  function open() {
    drop();
    socket = new WebSocket(url);
    socket.onopen = () => handlers.onOpen?.();
    socket.onmessage = (event) => {
      delay = FIRST_RETRY_MS;
      handlers.onMessage(JSON.parse(event.data));
    };
    socket.onclose = restart;
  }

  function restart() {
    if (lifetime.signal.aborted) return;
    drop();
    timer = setTimeout(open, delay);
    delay = Math.min(delay * 2, SLOWEST_RETRY_MS);
    handlers.onClose?.();
  }

  // A phone that wakes up should not sit out the delay.
  const hurry = () => socket ?? open();
  addEventListener("online", hurry, { signal: lifetime.signal });
  document.addEventListener("visibilitychange", hurry, { signal: lifetime.signal });
  open();

  return {
    send(message) {
      if (socket?.readyState !== WebSocket.OPEN) return false;
      socket.send(JSON.stringify(message));
      return true;
    },
    restart,
    close() {
      lifetime.abort();
      drop();
    },
  };
}
