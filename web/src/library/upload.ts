import { ApiFailure, call } from "../api";
import type { ImportProgress } from "../api/generated/library";
import { upgraded } from "./upgrade";

/** A line that lists the files with their folders, and then their bytes. */
export function uploadOf(chosen: readonly File[]): Blob {
  const pathOf = (file: File) => file.webkitRelativePath || file.name;
  // Folders hold hidden files and folders, such as .DS_Store.
  const files = chosen.filter((file) => !/\/\.|^\.[^/]*$/.test(pathOf(file)));
  return new Blob([JSON.stringify(files.map((file) => ({ name: pathOf(file), size: file.size }))), "\n", ...files]);
}

/** Imports files, and yields each report of progress. The last is `done`. */
export async function* importFiles(files: readonly File[], signal: AbortSignal): AsyncGenerator<ImportProgress> {
  await upgraded();
  const body = uploadOf(files);
  for await (const progress of await call("POST /library/import", { body, signal })) {
    yield progress;
    if (progress.error) throw new ApiFailure(progress.error);
    if (progress.done) return;
  }
  throw new ApiFailure({ code: "offline", message: "the import was cut short" });
}
