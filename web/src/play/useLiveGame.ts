import { useEffect, useRef, useState } from "preact/hooks";
import {
  type Action,
  type ApiError,
  type Connection,
  connect,
  type GameMessage,
  type GameView,
  type Move,
  type Step,
} from "../api";

/** A message that has had no answer for this long went into a dead connection. */
const PATIENCE_MS = 8000;
/** A browser does not notice by itself that a quiet connection has died. */
const SYNC_MS = 15_000;

export interface LiveGame {
  game: GameView;
  steps: Step[];
  /** When the clocks were read, by `performance.now()`. */
  heardAt: number;
  hint?: Move;
  /** The last thing that the server would not do. */
  refusal?: ApiError;
}

function apply(live: LiveGame | undefined, message: GameMessage): LiveGame | undefined {
  switch (message.type) {
    case "game": {
      const { game, kept, added } = message;
      const steps = [...(live?.steps ?? []).slice(0, kept), ...added];
      const samePosition = live?.game.position.fen === game.position.fen;
      return { ...(samePosition && live), game, steps, heardAt: performance.now() };
    }
    case "hint":
      return live && { ...live, hint: message.move };
    case "error":
      return live && { ...live, refusal: message.error };
    default:
      return live;
  }
}

/** A game as the server has it, across lost connections. */
export function useLiveGame(id: string, key: string | null) {
  const [live, setLive] = useState<LiveGame>();
  const [offline, setOffline] = useState(false);
  const [failure, setFailure] = useState<ApiError>();
  const connection = useRef<Connection<Action>>(undefined);
  /** A move that the server has not confirmed, and the position in which it was made. */
  const unconfirmed = useRef<{ action: Action; fen: string }>(undefined);
  const watchdog = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => {
    let rejoining = false;
    const opened = connect<GameMessage, Action>(`/games/${encodeURIComponent(id)}/socket`, {
      query: { key },
      onClose() {
        rejoining = true;
        setOffline(true);
      },
      onMessage(message) {
        clearTimeout(watchdog.current);
        if (message.type === "refused") {
          opened.close();
          setFailure(message.error);
        }
        const settled = message.type !== "game" || message.game.position.fen !== unconfirmed.current?.fen;
        if (settled) unconfirmed.current = undefined;
        if (rejoining && unconfirmed.current) opened.send(unconfirmed.current.action);
        rejoining = false;
        setOffline(false);
        setLive((live) => apply(live, message));
      },
    });
    connection.current = opened;
    const sync = () => ask({ type: "sync" });
    const timer = setInterval(sync, SYNC_MS);
    document.addEventListener("visibilitychange", sync);
    return () => {
      document.removeEventListener("visibilitychange", sync);
      clearInterval(timer);
      clearTimeout(watchdog.current);
      opened.close();
    };
  }, [id, key]);

  /** Sends something that the server answers at once. */
  function ask(action: Action) {
    if (!connection.current?.send(action)) return;
    clearTimeout(watchdog.current);
    watchdog.current = setTimeout(connection.current.restart, PATIENCE_MS);
  }

  function send(action: Action) {
    if (action.type === "move" && live) unconfirmed.current = { action, fen: live.game.position.fen };
    if (action.type === "hint") connection.current?.send(action);
    else ask(action);
  }

  return { live, offline, failure, send };
}
