import { useEffect, useRef, useState } from "preact/hooks";
import { call, errorText } from "../api";
import type { Attempt } from "../api/generated/learn";
import { playSound } from "../board";
import { markSolved } from "./progress";

/** How long the learner's move stands before the reply, and before a wrong one is taken back. */
const REPLY_MS = 450;
const TAKE_BACK_MS = 900;

interface State {
  /** The learner's moves. */
  moves: readonly string[];
  attempt: Attempt;
  /** The learner's last move was legal, but wrong. */
  missed?: boolean;
  /** While that move is on the board, the attempt that it will be taken back to. */
  before?: Attempt;
}

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The board as it stands while the other side is about to reply. */
function awaitingReply(attempt: Attempt): Attempt {
  const board = attempt.beforeReply ?? attempt.board;
  return { ...attempt, board, lastMove: attempt.line.at(-2) ?? null, status: "playing", legal: [], hint: null };
}

/** Plays one exercise against the server. A wrong move is shown for a moment and then taken back. */
export function useAttempt(id: string) {
  const [state, setState] = useState<State>();
  const [problem, setProblem] = useState<{ error: unknown }>();
  /** What the server has not answered yet: a move, or a fresh start. */
  const [sent, setSent] = useState<{ move?: string }>();
  const latest = useRef(0);

  const submit = async (moves: readonly string[]) => {
    const ticket = ++latest.current;
    const show = (next?: State) => ticket === latest.current && setState(next);
    const answered = () => ticket === latest.current && setSent(undefined);
    setSent({ move: moves.at(-1) });
    try {
      const attempt = await call("POST /learn/exercises/{id}", { params: { id }, body: { moves } });
      answered();
      setProblem(undefined);
      if (attempt.status === "solved") markSolved(id);
      if (attempt.status === "wrong") {
        show({ moves, attempt, missed: true, before: state?.attempt });
        playSound("error");
        await pause(TAKE_BACK_MS);
        return show(state && { ...state, missed: true });
      }
      if (attempt.beforeReply) {
        show({ moves, attempt: awaitingReply(attempt) });
        await pause(REPLY_MS);
      }
      show({ moves, attempt });
      if (attempt.status === "solved") playSound("success");
    } catch (error) {
      answered();
      setProblem({ error });
    }
  };

  const restart = () => void submit([]);
  useEffect(restart, [id]);

  return {
    state,
    pendingMove: (sent?.move && state?.attempt.legal.includes(sent.move) && sent.move) || null,
    waiting: sent !== undefined,
    /** Why the last move was refused. */
    refusal: problem && errorText(problem.error, state?.attempt.variant),
    play: (move: string) => void submit([...(state?.moves ?? []), move]),
    restart,
  };
}
