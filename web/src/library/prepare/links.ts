import { gameOf } from "../../games";
import type { Side, Variant } from "../../types";
import { type Filters, libraryAddress } from "../search";

/** A player with one colour. */
export interface Subject {
  variant: Variant;
  side: Side;
  filters: Filters;
}

interface Part {
  fen?: string;
  moves?: readonly string[];
  ecco?: string;
  /** Whether a narrow screen is to show the explorer rather than the list. */
  explores?: boolean;
}

/** Some of the player's games in the library. */
export function addressOf({ variant, side, filters }: Subject, { fen = "", moves = [], ecco = "", explores }: Part) {
  const place = { variant, rules: "", fen: fen === gameOf(variant).fen ? "" : fen, moves };
  return libraryAddress(place, { ...filters, side, ecco }, { explore: "library", half: explores ? "explorer" : "" });
}
