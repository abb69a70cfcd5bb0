import { useEffect, useState } from "preact/hooks";
import { ApiFailure, showError } from "../api";
import type { PositionAnswer } from "../api/generated/analysis";
import { describe, type Study } from "./study";

const RETRY_MS = 1000;

/** The legal moves and the referee's ruling at the study's current move, once the server has given them. */
export function usePosition(study: Study): PositionAnswer | undefined {
  const key = study.key.value;
  const [known, setKnown] = useState<{ key: string; answer: PositionAnswer }>();
  useEffect(() => {
    const request = new AbortController();
    const moves = study.moves.peek();
    const ask = () =>
      describe(study.origin, moves, moves.length, request.signal).then(
        (answer) => request.signal.aborted || setKnown({ key, answer }),
        (error) => {
          if (request.signal.aborted) return;
          // Until the answer comes, the board takes no move.
          if (error instanceof ApiFailure && error.code === "offline") setTimeout(ask, RETRY_MS);
          else showError(error);
        },
      );
    void ask();
    return () => request.abort();
  }, [study, key]);
  return known?.key === key ? known.answer : undefined;
}
