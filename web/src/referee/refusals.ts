import type { Fault, IllegalMove } from "../api";
import { term } from "../i18n";
import { placedName, roleName, royalName } from "./names";
import { fault, illegal } from "./refusal-phrases";

/** Why a move is illegal, as a sentence. */
export function illegalText(why: IllegalMove): string {
  if ("royal" in why) {
    const attacker = placedName({ role: why.attacker, point: why.point });
    return illegal(why.kind, { royal: royalName(why.royal), attacker });
  }
  if (!("point" in why)) return "role" in why ? illegal(why.kind, { role: roleName(why.role) }) : illegal(why.kind);
  const { point } = why;
  return "role" in why ? illegal(why.kind, { role: roleName(why.role), point }) : illegal(why.kind, { point });
}

/** What is wrong with a set-up, as a sentence. */
export function faultText(why: Fault, _?: unknown): string {
  if ("piece" in why) {
    const { side, role } = why.piece;
    return fault(why.kind, { side: term(side), role: roleName(role, side), point: why.point });
  }
  if (why.kind === "too-many") {
    return fault(why.kind, { ...why, side: term(why.side), role: roleName(why.role, why.side) });
  }
  if (why.kind === "too-many-in-all") return fault(why.kind, { ...why, role: roleName(why.role) });
  return "side" in why ? fault(why.kind, { side: term(why.side) }) : fault(why.kind);
}
