import type { Side, Variant } from "../types";
import type { Origin, Study } from "./study";

type Parameters = Record<string, string | number | undefined>;

/** An address that stays readable: slashes, commas and the like need no escaping in a query. */
export function addressOf(path: string, parameters: Parameters): string {
  const given = Object.entries(parameters).flatMap(([name, value]) =>
    value === undefined || value === "" ? [] : [[name, String(value)]],
  );
  const query = String(new URLSearchParams(given)).replace(/%(2F|2C|40|3D)/g, decodeURIComponent);
  return query ? `${path}?${query}` : path;
}

/** A game's usual start needs no mention in a link. */
const USUAL_STARTS: Record<Variant, string> = {
  xiangqi: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
  asakura: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR[] w - - 0 1",
  janggi: "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1",
};

export function positionLink(path: string, { variant, rules, fen }: Origin, side: Side, more: Parameters = {}) {
  return addressOf(path, {
    variant: variant === "xiangqi" ? undefined : variant,
    rules,
    fen: fen === USUAL_STARTS[variant] ? undefined : fen,
    ...more,
    side: side === "red" ? undefined : side,
  });
}

/** It names even the usual game, since the bare address goes on with unsaved work. */
export function newBoardLink(variant: Variant): string {
  return addressOf("/analysis", { variant });
}

export function editorLink({ origin, node, orientation }: Study): string {
  return positionLink("/editor", { ...origin, fen: node.value.board.fen }, orientation.value);
}

/** The form for a new game from this position. */
export function playLink(origin: Origin): string {
  return addressOf("/", { ...origin });
}
