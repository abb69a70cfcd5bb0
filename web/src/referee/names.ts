import type { PlacedPiece } from "../api";
import { language, phrases, pieceName, term } from "../i18n";
import type { Role, Side, Variant } from "../types";

const t = phrases({
  placed: [
    "the {role} on {point}",
    "{point}的{role}",
    "{point}的{role}",
    "{point}の{role}",
    "{point} {role}",
    "{role} ở {point}",
  ],
});

/** A piece's name as it stands inside a sentence. */
export function roleName(role: Role, variant: Variant, side?: Side): string {
  return pieceName({ role, side }, variant).toLowerCase();
}

/** An elephant is royal only as a prince. */
export function royalName(role: Role, variant: Variant, side?: Side): string {
  return role === "elephant" ? term("prince").toLowerCase() : roleName(role, variant, side);
}

/** "the horse on b2" */
export function placedName(
  { role, side, point }: Omit<PlacedPiece, "side"> & { side?: Side },
  variant: Variant,
): string {
  return t("placed", { role: roleName(role, variant, side), point });
}

export function capitalized(text: string): string {
  // A point keeps its small letter.
  return /^[a-i]\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** Chinese and Japanese put no space between sentences. */
export function paragraph(sentences: readonly (string | false | null | undefined)[]): string {
  return sentences
    .filter((sentence) => typeof sentence === "string")
    .map(capitalized)
    .join(/^(zh|ja)/.test(language.value) ? "" : " ");
}
