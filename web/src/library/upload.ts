import { ApiFailure, call } from "../api";
import type { ImportProgress } from "../api/generated/library";

/** Imports files, and yields each report of progress. The last is `done`. */
export async function* importFiles(chosen: readonly File[], signal: AbortSignal): AsyncGenerator<ImportProgress> {
  // Folders hold hidden files, such as .DS_Store.
  const files = chosen.filter((file) => !file.name.startsWith("."));
  const list = files.map((file) => ({ name: file.webkitRelativePath || file.name, size: file.size }));
  const body = new Blob([JSON.stringify(list), "\n", ...files]);
  for await (const progress of await call("POST /library/import", { body, signal })) {
    yield progress;
    if (progress.error) throw new ApiFailure(progress.error);
    if (progress.done) return;
  }
  throw new ApiFailure({ code: "offline", message: "the import was cut short" });
}
