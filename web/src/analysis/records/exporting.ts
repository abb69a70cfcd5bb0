import { call, type WriteWish } from "../../api";
import type { WrittenFile } from "../../api/generated/analysis";
import { shortName } from "../../games";
import { recordOf } from "../record";
import type { Study } from "../study";

export type FileOptions = Pick<WriteWish, "format"> & Partial<Omit<WriteWish, "record">>;

export function writeRecord(study: Study, options: FileOptions, signal?: AbortSignal): Promise<WrittenFile> {
  const record = recordOf(study.origin, study.content.value);
  return call("POST /records/write", { body: { ...options, record }, signal });
}

export function textOf({ bytes }: WrittenFile, encoding = "utf-8"): string {
  return new TextDecoder(encoding).decode(Uint8Array.from(bytes));
}

/** As much of a text as a file's name can hold. */
export function safeName(text: string): string {
  return [...text.replace(/[^\p{L}\p{M}\p{N} -]+/gu, "").trim()].slice(0, 60).join("");
}

/** The players' names, or else the game's. */
export function fileName(study: Study, extension: string): string {
  const names = [study.tag("Red"), study.tag("Black")].filter(Boolean).join(" - ");
  return `${safeName(names) || shortName(study.origin.variant)}.${extension}`;
}
