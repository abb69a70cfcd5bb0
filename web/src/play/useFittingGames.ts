import { useEffect, useRef } from "preact/hooks";
import { call, useFetched } from "../api";
import type { Variant } from "../types";
import type { Extras } from "./choices";

/**
 * The games other than `variant` that the FEN can be of. Calls `onGuess` when a FEN that has just been entered is of
 * one other game only; never when it is the game that has changed, as that was the user's choice.
 */
export function useFittingGames(variant: Variant, { fen, rules }: Extras, onGuess: (variant: Variant) => void) {
  /** The FEN that there was when the game was chosen. */
  const settled = useRef({ variant, fen });
  if (settled.current.variant !== variant) settled.current = { variant, fen };

  const { value } = useFetched(
    async (signal) => {
      const games = fen.trim() ? await call("POST /position/games", { body: { variant, rules, fen }, signal }) : [];
      return { fen, games };
    },
    [variant, rules, fen],
  );
  const games = value?.fen === fen ? value.games : [];
  const guess = games.length === 1 && fen !== settled.current.fen ? games[0] : undefined;
  useEffect(() => {
    if (guess && guess !== variant) onGuess(guess);
  }, [guess, fen]);
  return games.filter((game) => game !== variant);
}
