import { gameOf, usualVariant } from "../games";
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

/** The usual game, and a game's usual start, need no mention in a link. */
export function positionLink(path: string, { variant, rules, fen }: Origin, side: Side, more: Parameters = {}) {
  return addressOf(path, {
    variant: variant === usualVariant() ? undefined : variant,
    rules,
    // The switches of a file may change its start.
    fen: fen === gameOf(variant).fen && !(rules && gameOf(variant).file) ? undefined : fen,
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
