import type { Fault, IllegalMove } from "../api";
import { usualVariant } from "../games";
import { sideName } from "../i18n";
import { placedName, roleName, royalName } from "./names";
import { fault, illegal } from "./refusal-phrases";

/** Why a move is illegal, as a sentence. */
export function illegalText(why: IllegalMove, variant = usualVariant()): string {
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
export function faultText(why: Fault, variant = usualVariant()): string {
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
