import { call } from "../../api";
import type { ReviewView } from "../../api/generated/analysis";
import { language, notationFor } from "../../i18n";
import { contentOf, recordOf } from "../record";
import type { Content, Origin } from "../study";

/** As much of a review as the server needs. */
export interface Findings extends Pick<ReviewView, "redAccuracy" | "blackAccuracy"> {
  start?: { text: string };
  moves: { standing?: { text: string }; verdict?: string | null; better: { move: string }[] }[];
}

export interface Reviewed {
  moves: readonly string[];
  review: Findings;
  deep: boolean;
}

/** Has the server write a review into the content, in place of any earlier one. The nodes get new ids. */
export async function annotated(origin: Origin, content: Content, found: Reviewed, signal?: AbortSignal) {
  const { moves, review, deep } = found;
  const wording = { notation: notationFor(origin.variant).name, language: language.value };
  const wish = { record: recordOf(origin, content), moves, review, ...wording };
  const result = contentOf(await call("POST /review/annotate", { body: wish, signal }));
  return { ...result, review: result.review && { ...result.review, deep } } satisfies Content;
}
