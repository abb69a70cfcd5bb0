import { signal } from "@preact/signals";
import { call } from "../api";
import { gameOf } from "../games";
import { type Language, language } from "../i18n";
import type { Variant } from "../types";
import "./openings.css";

const RETRY_MS = 5000;

type Names = Partial<Record<string, string>>;

const loaded = signal<Partial<Record<Language, Names>>>({});
const asked = new Set<Language>();

/** The names by code, in the user's language. They are fetched when first wanted, and whoever wanted them redraws. */
function names(): Names {
  const id = language.value;
  if (!asked.has(id)) {
    asked.add(id);
    call("GET /openings/names/{id}", { params: { id } }).then(
      (table) => {
        loaded.value = { ...loaded.peek(), [id]: table };
      },
      () => setTimeout(() => asked.delete(id), RETRY_MS),
    );
  }
  return loaded.value[id] ?? {};
}

/** Whether a game has codes, masters' games and books. */
export const hasOpenings = (variant: Variant) => gameOf(variant).openings;

/** Empty until the names have come. */
export const openingName = (code: string) => names()[code] ?? "";

/** Suggestions for an input whose `list` is `id`. */
export function OpeningCodes({ id }: { id: string }) {
  return (
    <datalist id={id}>
      {Object.entries(names()).map(([code, name]) => (
        <option key={code} value={code} label={name} />
      ))}
    </datalist>
  );
}

/** An opening's code and name. */
export function OpeningLine({ code }: { code: string | null | undefined }) {
  if (!code) return null;
  return (
    <p class="openings-line muted small">
      <b>{code}</b> {openingName(code)}
    </p>
  );
}
