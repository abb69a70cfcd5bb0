import { computed } from "@preact/signals";
import type { Phrase as SentPhrase } from "../api";
import { settings } from "../settings";
import { bestLanguage, LANGUAGES, type Language } from "./languages";

/** The language in use. A component that reads it, or calls a `t`, redraws when it changes. */
export const language = computed<Language>(() =>
  settings.language.value === "auto" ? bestLanguage(navigator.languages) : settings.language.value,
);

/** A text in each of the `LANGUAGES`. */
export type Phrase = Readonly<SentPhrase>;

type Blanks<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${infer Count}|${string}` ? Count : Name) | Blanks<Rest>
  : never;

type Mismatch<A, B> = Exclude<A, B> | Exclude<B, A>;

type CheckedText<Text, English> = Text extends ""
  ? "a phrase cannot be empty"
  : [Mismatch<Blanks<Text>, Blanks<English>>] extends [never]
    ? Text
    : "a translation needs the same {blanks} as the English";

type Checked<Row extends Phrase> = { readonly [Column in keyof Row]: CheckedText<Row[Column], Row[0]> };

type Values<Text> = [Blanks<Text>] extends [never] ? [] : [values: Record<Blanks<Text>, string | number>];

/** The current language's text of one phrase, with its blanks filled. */
export function translate(phrase: Phrase, values: Readonly<Record<string, string | number>> = {}): string {
  const text = phrase[LANGUAGES.indexOf(language.value)] ?? phrase[0];
  return text.replace(/\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}/g, (blank, name: string, one?: string, many?: string) => {
    const value = values[name];
    if (value === undefined) return blank;
    if (one !== undefined && many !== undefined) return Number(value) === 1 ? one : many;
    return typeof value === "number" ? value.toLocaleString(language.value) : value;
  });
}

/** The text for a name that Rust sends. One that is newer than the table is shown as `otherwise`. */
export function labelIn(table: Readonly<Record<string, Phrase>>, name: string, otherwise = name): string {
  const phrase = Object.hasOwn(table, name) && table[name];
  return phrase ? translate(phrase) : otherwise;
}

/** "a, b and c", or with `disjunction` "a, b or c". */
export function listed(items: readonly string[], type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(language.value, { type }).format(items);
}

/**
 * Makes the `t` function of a phrase table. `{name}` is a blank, and `{count|game|games}` picks a word by number.
 * A missing or empty translation, an unknown key and a forgotten blank are all type errors.
 */
export function phrases<const Table extends Record<string, Phrase>>(
  table: Table & { [Key in keyof Table]: Checked<Table[Key]> },
) {
  return <Key extends keyof Table>(key: Key, ...[values]: Values<Table[Key][0]>): string =>
    translate((table as Table)[key] as Phrase, values);
}
