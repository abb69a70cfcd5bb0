import { useEffect, useRef } from "preact/hooks";
import { showError } from "../api";
import { playSound } from "../board";
import { winnerOf } from "../referee";
import { navigate } from "../shell";
import { isSpectator, onlySide, rematchAddress } from "./Actions";
import type { LiveGame } from "./useLiveGame";

/** Calls `react` when `value` becomes something, but not for what it was when the page opened. */
function useNews<T>(value: T | undefined, react: (value: T) => void) {
  const known = useRef(value);
  useEffect(() => {
    if (value !== undefined && value !== known.current) react(value);
    known.current = value;
  }, [value]);
}

/** Reacts to what happens while the page is open: a refusal, the game's end, a rematch. */
export function useAnnouncements({ game, refusal }: LiveGame) {
  useNews(refusal, (error) => {
    playSound("error");
    showError(error, game.variant);
  });
  useNews(game.position.explanation?.outcome.result, (result) => {
    const winner = winnerOf({ result });
    const decided = winner === (onlySide(game) ?? winner) ? "win" : "lose";
    playSound(winner ? decided : "draw");
  });
  // A spectator may be going through the moves, and is only told.
  useNews(isSpectator(game) ? undefined : rematchAddress(game), navigate);
}
