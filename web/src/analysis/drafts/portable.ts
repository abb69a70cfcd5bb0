// Unsaved work as plain data, for a backup.
import { type Card, partKeys, unsavedCards } from "./draft";
import { allKeys, read, write } from "./storage";

export interface PortableDraft {
  card: Card;
  parts: unknown[];
}

export async function exportDrafts(): Promise<PortableDraft[]> {
  return Promise.all((await unsavedCards()).map(async (card) => ({ card, parts: await read(partKeys(card)) })));
}

function isDraft(value: unknown): value is PortableDraft {
  const { card, parts }: Partial<PortableDraft> = Object(value);
  const isCard = typeof card?.key === "string" && card.origin?.variant && Array.isArray(card.tags);
  return Boolean(isCard) && Array.isArray(parts) && parts.length === card?.parts && parts.every(Array.isArray);
}

/** Adds the drafts that are not here, and counts them. */
export async function importDrafts(drafts: readonly unknown[]): Promise<number> {
  const known = new Set(await allKeys());
  const added = drafts.filter(isDraft).filter(({ card }) => !known.has(card.key));
  for (const { card, parts } of added) {
    for (const [index, key] of partKeys(card).entries()) write(key, parts[index]);
    // The same number may be another game's in this library, so the draft stands by itself.
    write(card.key, card.home ? ({ ...card, home: undefined, subjects: ["", ""] } satisfies Card) : card);
  }
  return added.length;
}
