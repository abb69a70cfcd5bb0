import type { Fault, IllegalMove } from "../api";
import { pointName, term } from "../i18n";
import type { Variant } from "../types";
import { placedName, roleName, royalName } from "./names";
import { fault, illegal } from "./refusal-phrases";

/** Why a move is illegal, as a sentence. */
export function illegalText(why: IllegalMove, variant: Variant = "xiangqi"): string {
  if ("royal" in why) {
    const attacker = placedName({ role: why.attacker, point: why.point }, variant);
    return illegal(why.kind, { royal: royalName(why.royal), attacker });
  }
  if (!("point" in why)) return "role" in why ? illegal(why.kind, { role: roleName(why.role) }) : illegal(why.kind);
  const point = pointName(why.point, variant);
  return "role" in why ? illegal(why.kind, { role: roleName(why.role), point }) : illegal(why.kind, { point });
}

/** What is wrong with a set-up, as a sentence. */
export function faultText(why: Fault, variant: Variant = "xiangqi"): string {
  if ("piece" in why) {
    const { side, role } = why.piece;
    return fault(why.kind, { side: term(side), role: roleName(role, side), point: pointName(why.point, variant) });
  }
  if (why.kind === "too-many") {
    return fault(why.kind, { ...why, side: term(why.side), role: roleName(why.role, why.side) });
  }
  if (why.kind === "too-many-in-all") return fault(why.kind, { ...why, role: roleName(why.role) });
  return "side" in why ? fault(why.kind, { side: term(why.side) }) : fault(why.kind);
}
