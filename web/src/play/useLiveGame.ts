import { useEffect, useRef, useState } from "preact/hooks";
import {
  type Action,
  type ApiError,
  type Connection,
  connect,
  type GameMessage,
  type GameRequest,
  type GameView,
  type Move,
  type Step,
} from "../api";
import { Outbox, type Pending } from "./outbox";

/** A message that has had no answer for this long went into a dead connection. */
const PATIENCE_MS = 8000;
/** A browser does not notice by itself that a quiet connection has died. */
const SYNC_MS = 15_000;

/** How the server refuses an action that has taken effect already. */
const REPEAT_REFUSALS = ["stale", "game-over", "not-your-turn"];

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

interface Listeners {
  onMessage: (message: GameMessage) => void;
  onOffline: (offline: boolean) => void;
  onPending: (pending: readonly Pending[]) => void;
}

/** Keeps a connection to a game alive, and sees each action through to its answer. */
function joinGame(id: string, key: string | null, { onMessage, onOffline, onPending }: Listeners) {
  let joined = false;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const watch = () => {
    watchdog ??= setTimeout(connection.restart, PATIENCE_MS);
  };
  const unwatch = () => {
    clearTimeout(watchdog);
    watchdog = undefined;
  };
  /** Sends something that the server answers at once. */
  const ask = (request: GameRequest) => {
    const sent = joined && connection.send(request);
    if (sent) watch();
    return sent;
  };
  const outbox = new Outbox(ask, onPending);

  const connection: Connection<GameRequest> = connect("/games/{id}/socket", {
    params: { id },
    query: { key },
    // The server speaks first.
    onOpen: watch,
    onClose() {
      joined = false;
      unwatch();
      onOffline(true);
    },
    onMessage(message: GameMessage) {
      unwatch();
      onOffline(false);
      if (message.type === "refused") connection.close();
      if (message.type === "game") {
        outbox.settle(message.done);
        outbox.dropMovesOutside(message.game.position.fen);
        const rejoined = !joined;
        joined = true;
        if (rejoined) outbox.sendAgain();
      }
      const resent = message.type === "error" && (outbox.settle(message.id)?.sendings ?? 0) > 1;
      if (!(resent && REPEAT_REFUSALS.includes(message.error.code))) onMessage(message);
      if (outbox.awaitsAnswer) watch();
    },
  });

  const sync = () => ask({ type: "sync" });
  const timer = setInterval(sync, SYNC_MS);
  document.addEventListener("visibilitychange", sync);
  const leave = () => {
    document.removeEventListener("visibilitychange", sync);
    clearInterval(timer);
    unwatch();
    connection.close();
  };
  return { outbox, ask, leave };
}

/** A game as the server has it, and what the player has done that the server has not answered. */
export function useLiveGame(id: string, key: string | null) {
  const [live, setLive] = useState<LiveGame>();
  const [offline, setOffline] = useState(false);
  const [pending, setPending] = useState<readonly Pending[]>([]);
  const [failure, setFailure] = useState<ApiError>();
  const table = useRef<ReturnType<typeof joinGame>>(undefined);

  useEffect(() => {
    table.current = joinGame(id, key, {
      onOffline: setOffline,
      onPending: setPending,
      onMessage(message) {
        if (message.type === "refused") setFailure(message.error);
        else setLive((live) => apply(live, message));
      },
    });
    return table.current.leave;
  }, [id, key]);

  return {
    live,
    offline,
    pending,
    failure,
    send: (action: Action) => table.current?.outbox.add(action, live?.game.position.fen ?? ""),
    /** Has the server say why a move is illegal. */
    explain: (move: Move) => table.current?.ask({ type: "move", ply: live?.steps.length ?? 0, move }),
    withdraw: () => table.current?.outbox.withdrawUnsent(),
  };
}
