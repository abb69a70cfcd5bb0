import { useEffect, useState } from "preact/hooks";
import { showError } from "../api";
import type { PositionAnswer } from "../api/generated/analysis";
import { describe, type Study } from "./study";

/** The legal moves and the referee's ruling at the study's current move, once the server has given them. */
export function usePosition(study: Study): PositionAnswer | undefined {
  const key = study.key.value;
  const [known, setKnown] = useState<{ key: string; answer: PositionAnswer }>();
  useEffect(() => {
    const request = new AbortController();
    const moves = study.moves.peek();
    describe(study.origin, moves, moves.length, request.signal).then(
      (answer) => request.signal.aborted || setKnown({ key, answer }),
      (error) => request.signal.aborted || showError(error),
    );
    return () => request.abort();
  }, [study, key]);
  return known?.key === key ? known.answer : undefined;
}
