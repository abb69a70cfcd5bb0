// The first release kept each history entry's snapshot in sessionStorage, with its review in the nodes alone.
import { annotated } from "../review/annotating";
import type { Content, Snapshot } from "../study";
import { movesOf, nodeAt, ROOT } from "../tree";

/** Has the review written into the notes. Its better lines stay as they are, since they may be the user's own. */
export async function withReviewInNotes({ origin, content }: Snapshot): Promise<Content> {
  if (!content.review) return content;
  const { accuracy, deep } = content.review;
  const line = content.review.line.map((id) => nodeAt(content.tree, id));
  const moves = line.map(({ standing, fault }) => ({
    standing,
    verdict: fault?.verdict,
    better: fault ? [{ move: fault.better.move }] : [],
  }));
  const review = {
    start: nodeAt(content.tree, ROOT).standing,
    moves,
    redAccuracy: accuracy.red,
    blackAccuracy: accuracy.black,
  };
  return annotated(origin, content, { moves: movesOf(line), review, deep });
}

export function releasedSnapshot(key: string): Snapshot | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
