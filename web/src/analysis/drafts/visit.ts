// Which study a visit to the analysis board shows.
import { homeAddress, placeIn, queryOf, snapshotFor, storedGame, subjectOf } from "../sources";
import type { Snapshot, Study } from "../study";
import { continuation, movesOf, nodesAlong, pathTo, promoted, ROOT, startsVariation, withLine } from "../tree";
import { Draft, unsavedCards } from "./draft";
import { releasedSnapshot, withReviewInNotes } from "./released";
import { claim } from "./storage";

/** A stalled server must not keep the user from a draft. */
const PATIENCE_MS = 10_000;

/** `known` is the draft that this entry of the tab's history showed before. */
export async function draftFor(query: URLSearchParams, known: string | undefined): Promise<Draft> {
  const asked = known ?? query.get("draft");
  const earlier = asked && ((await Draft.open(asked)) ?? (await fromRelease(asked, query)));
  if (earlier) {
    earlier.resumed.value = false;
    return upToDate(earlier);
  }

  const unsaved = await latestUnsaved(query);
  if (!unsaved) return Draft.begin(await snapshotFor(query));
  await upToDate(unsaved);
  const { study, resumed } = unsaved;
  const { cursor, orientation } = placeIn(study.tree.value, query);
  if (query.has("ply")) study.goTo(cursor);
  if (query.has("side")) study.orientation.value = orientation;
  resumed.value = true;
  return unsaved;
}

/** Unsaved work on the game that the address names, or on any game if it names none, that no other tab has. */
async function latestUnsaved(query: URLSearchParams): Promise<Draft | undefined> {
  const subject = subjectOf(query);
  for (const { key, subjects } of await unsavedCards()) {
    const fits = query.size === 0 || (subject !== undefined && subjects.includes(subject));
    const draft = fits && (await claim(key)) && (await Draft.open(key));
    if (draft) return draft;
  }
  return undefined;
}

/** The snapshot at the place that `moves` lead to, as far as it has them. */
function after(moves: readonly string[], snapshot: Snapshot): Snapshot {
  return { ...snapshot, cursor: nodesAlong(snapshot.content.tree, moves).at(-1)?.id ?? ROOT };
}

async function fromRelease(key: string, query: URLSearchParams): Promise<Draft | undefined> {
  const old = releasedSnapshot(key);
  if (!old) return undefined;
  // Which revision it came from is not known, so saving it will ask first.
  const home = (await storedGame(query).catch(() => undefined))?.home;
  const content = await withReviewInNotes(old);
  const snapshot = { ...old, content, unsaved: true, home: home && { ...home, revision: undefined } };
  return Draft.begin(after(movesOf(pathTo(old.content.tree, old.cursor)), snapshot));
}

/** A stored game may have been saved from elsewhere, or played on, since the draft was made. */
async function upToDate(draft: Draft): Promise<Draft> {
  const { study } = draft;
  const home = study.home.value;
  const stored =
    home && (await storedGame(queryOf(homeAddress(home)), AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined));
  if (!stored) return draft;
  if (study.unsaved.value) {
    if (home.played) catchUp(study, stored);
    return draft;
  }
  if (!home.played && home.revision === stored.home.revision) return draft;
  return Draft.begin(
    after(study.moves.value, {
      ...stored,
      cursor: ROOT,
      orientation: study.orientation.value,
      veiled: study.veiled.value,
    }),
  );
}

/** Gives unsaved notes on a game the moves and the result that it has had since. */
function catchUp(study: Study, { content }: Pick<Snapshot, "content">) {
  const played = continuation(content.tree, ROOT).flatMap(({ step, board }) => (step ? [{ ...step, board }] : []));
  const { tree, ids } = withLine(study.tree.value, ROOT, played);
  if (tree !== study.tree.value) {
    const branches = pathTo(tree, ids.at(-1) ?? ROOT).filter((node) => startsVariation(tree, node));
    study.edit({ tree: promoted(tree, branches) });
  }
  const result = new Map(content.tags).get("Result") ?? "*";
  if (result !== "*" && !study.tag("Result")) study.setTag("Result", result);
}
