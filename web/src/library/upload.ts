import { ApiFailure, request } from "../api";
import type { ImportProgress } from "../api/generated/library";

/** Imports files, and yields each report of progress. The last is `done`. */
export async function* importFiles(chosen: readonly File[], signal: AbortSignal): AsyncGenerator<ImportProgress> {
  // Folders hold hidden files, such as .DS_Store.
  const files = chosen.filter((file) => !file.name.startsWith("."));
  const list = files.map((file) => ({ name: file.webkitRelativePath || file.name, size: file.size }));
  const response = await request("POST", "library/import", new Blob([JSON.stringify(list), "\n", ...files]), signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let partial = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (partial + chunk.value).split("\n");
    partial = lines.pop() ?? "";
    for (const line of lines) {
      const progress: ImportProgress = JSON.parse(line);
      yield progress;
      if (progress.error) throw new ApiFailure(progress.error);
      if (progress.done) return;
    }
  }
  throw new ApiFailure({ code: "offline", message: "the import was cut short" });
}
