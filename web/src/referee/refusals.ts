import type { Fault, Grounds, IllegalMove } from "../api";
import { gameOf, usualVariant } from "../games";
import { sideName, translate } from "../i18n";
import type { Variant } from "../types";
import { GROUNDS } from "./grounds-phrases";
import { placedName, roleName, royalName } from "./names";
import { fault, illegal } from "./refusal-phrases";

/** The refusals that a game from a file words as the built-in ones do. */
const SHARED = [
  "game-over",
  "no-piece",
  "not-your-piece",
  "own-piece",
  "wrong-pattern",
  "path-blocked",
  "bikjang-ignored",
  "generals-face",
  "no-passing",
  "pass-in-check",
  "no-drops",
  "not-in-hand",
  "drop-on-piece",
] as const satisfies IllegalMove["kind"][];

/** A refusal or a fault in a game from a file, which the page may not have loaded. */
function groundsText({ rule, text, letters, name = "", side = "red", point = "" }: Grounds, variant: Variant): string {
  const role = letters && gameOf(variant).file ? roleName(letters, variant, side) : name;
  const values = { role, point, side: sideName(side, variant) };
  const phrase = GROUNDS[rule];
  if (phrase) return translate(phrase, values);
  const shared = SHARED.find((kind) => kind === rule);
  return shared ? illegal(shared, values) : text;
}

/** Why a move is illegal, as a sentence. */
export function illegalText(why: IllegalMove | Grounds, variant = usualVariant()): string {
  if ("rule" in why) return groundsText(why, variant);
  if ("royal" in why) {
    const attacker = placedName({ role: why.attacker, point: why.point }, variant);
    return illegal(why.kind, { royal: royalName(why.royal, variant), attacker });
  }
  if (!("point" in why))
    return "role" in why ? illegal(why.kind, { role: roleName(why.role, variant) }) : illegal(why.kind);
  const { point } = why;
  return "role" in why ? illegal(why.kind, { role: roleName(why.role, variant), point }) : illegal(why.kind, { point });
}

/** What is wrong with a set-up, as a sentence. */
export function faultText(why: Fault | Grounds, variant = usualVariant()): string {
  if ("rule" in why) return groundsText(why, variant);
  if ("piece" in why) {
    const { side, role } = why.piece;
    return fault(why.kind, { side: sideName(side, variant), role: roleName(role, variant, side), point: why.point });
  }
  if (why.kind === "too-many") {
    return fault(why.kind, { ...why, side: sideName(why.side, variant), role: roleName(why.role, variant, why.side) });
  }
  if (why.kind === "too-many-in-all") return fault(why.kind, { ...why, role: roleName(why.role, variant) });
  return "side" in why ? fault(why.kind, { side: sideName(why.side, variant) }) : fault(why.kind);
}
