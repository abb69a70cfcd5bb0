import { useEffect, useState } from "preact/hooks";
import type { Conduct, CycleMove, Explanation, PlacedPiece } from "../api";
import type { Arrow, Brush, Mark } from "../board";

const STEP_MS = 1500;

export interface CycleReplay {
  /** The move on show, as an index into `cycleMoves`; none while the game's end is on show. */
  step: number | undefined;
  /** Shows one move of the cycle, or with `undefined` the end again. Stops the replay. */
  setStep: (step: number | undefined) => void;
  /** Goes through the cycle from its first move. */
  play: () => void;
  /** After how many of the game's moves the board should be shown, if not at the end. */
  ply: number | undefined;
  arrows: Arrow[];
  marks: Mark[];
}

/** The moves that explain a repetition: the last lap alone, if the others were the same. */
export function cycleMoves(explanation: Explanation | null | undefined): CycleMove[] {
  if (explanation?.details.kind !== "repetition") return [];
  const { moves, occurrences } = explanation.details;
  const lap = moves.filter(({ index }) => index >= occurrences[1]);
  const isAlike = moves.every(({ move }, index) => move === lap[index % lap.length]?.move);
  return isAlike ? lap : moves;
}

function threat(attacker: PlacedPiece, victim: PlacedPiece, brush: Brush, weight = 1): Arrow {
  return { move: attacker.point + victim.point, brush, weight };
}

/** The threatening side's moves in a line, the first boldest. */
function plan(line: readonly string[], brush: Brush): Arrow[] {
  const own = new Set(line.filter((_, index) => index % 2 === 0));
  return [...own].map((move, index) => ({ move, brush, weight: index === 0 ? 1 : 0.5 }));
}

function threats(conduct: Conduct): Arrow[] {
  switch (conduct.kind) {
    case "check":
      return conduct.checkers.map((checker) => threat(checker, conduct.royal, "red"));
    case "mate-threat":
      return plan(conduct.line, "red");
    case "chase":
      if (conduct.gain) return plan(conduct.gain.line, "yellow");
      return conduct.chases.map(({ attacker, victim }) => threat(attacker, victim, "yellow"));
    default:
      return conduct.attacks.map(({ attacker, victim }) => threat(attacker, victim, "green", 0.4));
  }
}

function drawing(explanation: Explanation | null | undefined, shown: CycleMove | undefined) {
  if (shown)
    return {
      arrows: [{ move: shown.move, brush: "blue" } as const, ...threats(shown.conduct)].filter(
        ({ move }) => move.slice(0, 2) !== move.slice(2),
      ),
      marks: [],
    };
  if (explanation?.details.kind !== "mate") return { arrows: [], marks: [] };
  const { royal, checkers, retreats } = explanation.details;
  return {
    arrows: checkers.map((checker) => threat(checker, royal, "red", 0.5)),
    marks: retreats.map((point): Mark => ({ point, shape: "cross", brush: "red" })),
  };
}

/** Draws a ruling on the board: a repetition move by move, or the checks of a mate. */
export function useCycleReplay(explanation: Explanation | null | undefined, { autoplay = false } = {}): CycleReplay {
  const moves = cycleMoves(explanation);
  const identity = moves.map(({ index, move }) => index + move).join();
  const [state, setState] = useState<{ identity: string; step?: number; playing?: boolean }>();
  const { step, playing = false } = state?.identity === identity ? state : { step: undefined, playing: autoplay };

  useEffect(() => {
    const next = step === undefined ? 0 : step + 1;
    if (!playing || next >= moves.length) return;
    const timer = setTimeout(() => setState({ identity, step: next, playing }), STEP_MS);
    return () => clearTimeout(timer);
  }, [identity, step, playing]);

  const shown = step === undefined ? undefined : moves[step];
  return {
    step,
    setStep: (step) => setState({ identity, step }),
    play: () => setState({ identity, step: 0, playing: true }),
    ply: shown && shown.index + 1,
    ...drawing(explanation, shown),
  };
}
