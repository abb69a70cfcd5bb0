// What a set can be made of: files, a search of the library, or the study on the analysis board.
import { useState } from "preact/hooks";
import { textOf, writeRecord } from "../analysis/records/exporting";
import type { Study } from "../analysis/study";
import { call, type Recipe } from "../api";
import { Chooser } from "../library/Chooser";
import { uploadOf } from "../library/upload";
import { useDroppedFiles } from "../library/useDroppedFiles";
import type { UseProps } from "../library/uses";
import type { Variant } from "../types";
import { MakeDialog } from "./MakeDialog";
import type { Work } from "./Making";

const pathOf = (file: File) => file.webkitRelativePath || file.name;
const stemOf = (name: string) => name.replace(/\.\w{2,4}$/, "");

export function fromFiles(files: readonly File[], recipe: Partial<Recipe>, variant?: Variant): Work {
  return (signal) =>
    call("POST /practice/sets/files", { query: { ...recipe, variant }, body: uploadOf(files), signal });
}

/** A folder's files come in any order, and a book's are numbered. */
function inBookOrder(files: readonly File[]): File[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...files].sort((a, b) => compare(pathOf(a), pathOf(b)));
}

export function FilesDialog({ variant, onClose }: { variant: Variant; onClose: () => void }) {
  const [files, setFiles] = useState<readonly File[]>([]);
  const take = (chosen: readonly File[]) => setFiles(inBookOrder(chosen));
  useDroppedFiles((dropped) => void dropped.then(take));
  const name = files[0] && stemOf(pathOf(files[0]).split("/")[0] ?? "");
  const work = files.length > 0 ? (recipe: Recipe) => fromFiles(files, recipe, variant) : undefined;
  return (
    <MakeDialog {...{ variant, work, onClose }} suggested={{ name }}>
      <Chooser onFiles={take} />
    </MakeDialog>
  );
}

export function SearchDialog({ query, variant, onClose }: UseProps) {
  const file = query.file ?? query.source;
  const name = file ? stemOf(file) : (query.folder?.split("/").at(-1) ?? query.event ?? query.player);
  const work = (body: Recipe) => (signal: AbortSignal) => call("POST /practice/sets/search", { query, body, signal });
  return <MakeDialog {...{ variant, work, onClose }} suggested={{ name }} knowsSides />;
}

export interface StudyDialogProps {
  study: Study;
  /** What to make without asking. */
  recipe?: Partial<Recipe>;
  onClose: () => void;
}

export function StudyDialog({ study, recipe, onClose }: StudyDialogProps) {
  const { variant } = study.origin;
  const work = (recipe: Recipe) => async (signal: AbortSignal) => {
    const text = textOf(await writeRecord(study, { format: "json" }, signal));
    return fromFiles([new File([text], "study")], recipe, variant)(signal);
  };
  const suggested: Partial<Recipe> = {
    kind: study.content.value.review ? "mistakes" : "repertoire",
    side: study.orientation.value,
    name: study.tag("Title") || study.tag("Event"),
    ...recipe,
  };
  return <MakeDialog {...{ variant, work, suggested, onClose }} atOnce={recipe !== undefined} />;
}
