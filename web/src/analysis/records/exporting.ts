import { post } from "../../api";
import type { NotesView, WrittenFile } from "../../api/generated/analysis";
import { faultSentence } from "../review/sentences";
import type { Content, Study, Tags } from "../study";
import { moveNag, withoutEvaluation } from "../text";
import { linkedNodes, nodeAt, ROOT, type TreeNode } from "../tree";

export interface FileOptions {
  format: string;
  notation?: string;
  encoding?: string;
  program?: string;
}

/** The user's notes, with what the review found written into them. */
function notesOf(node: TreeNode, study: Study): NotesView {
  const { notes, standing, fault } = node;
  if (!standing) return notes;
  const own = withoutEvaluation(notes.comment);
  const isEstimate = /^[-+#]|^0\.00$/.test(standing.text);
  const sentence = fault ? faultSentence(fault, study.origin.variant) : "";
  const found = `${isEstimate ? `[%eval ${standing.text}]` : ""} ${own.includes(sentence) ? "" : sentence}`.trim();
  const nag = moveNag(node);
  const nags = nag === undefined || notes.nags.includes(nag) ? notes.nags : [nag, ...notes.nags];
  return { ...notes, comment: [found, own].filter(Boolean).join("\n"), nags };
}

function tagsOf({ tags, review }: Content): Tags {
  if (!review) return tags;
  const { red, black } = review.accuracy;
  return [...tags, ["RedAccuracy", red?.toFixed(0) ?? ""], ["BlackAccuracy", black?.toFixed(0) ?? ""]];
}

export function writeRecord(study: Study, options: FileOptions, signal?: AbortSignal): Promise<WrittenFile> {
  const { tree } = study.content.value;
  const linked = linkedNodes(tree);
  const places = new Map(linked.map(({ id }, index) => [id, index + 1]));
  const nodes = linked.map((node) => ({
    parent: places.get(node.parent) ?? 0,
    move: node.step?.move,
    notes: notesOf(node, study),
  }));
  const record = {
    ...study.origin,
    tags: tagsOf(study.content.value),
    notes: notesOf(nodeAt(tree, ROOT), study),
    nodes,
  };
  return post<WrittenFile>("/api/records/write", { ...options, record }, signal);
}

export function textOf({ bytes }: WrittenFile, encoding = "utf-8"): string {
  return new TextDecoder(encoding).decode(Uint8Array.from(bytes));
}

/** The players' names, as far as a file's name can hold them. */
export function fileName(study: Study, extension: string): string {
  const names = [study.tag("Red"), study.tag("Black")].filter(Boolean).join(" - ");
  const safe = names.replace(/[^\p{L}\p{M}\p{N} -]+/gu, "").trim();
  return `${[...safe].slice(0, 60).join("") || study.origin.variant}.${extension}`;
}
