import { useLayoutEffect, useRef } from "preact/hooks";

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    // Not every browser tells a dropped file's folder otherwise.
    return [new File([file], entry.fullPath.slice(1))];
  }
  const folder = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[][] = [];
  for (;;) {
    // Each call gives only some of a folder's entries.
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => folder.readEntries(resolve, reject));
    if (entries.length === 0) return files.flat();
    files.push(...(await Promise.all(entries.map(filesUnder))));
  }
}

/** Takes files and folders that are dropped anywhere on the page. */
export function useDroppedFiles(onFiles: (files: Promise<File[]>) => void) {
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useLayoutEffect(() => {
    const accept = (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
    const drop = (event: DragEvent) => {
      const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
      if (items.length === 0) return;
      event.preventDefault();
      const found = items.map((item) => {
        const entry = item.webkitGetAsEntry();
        return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
      });
      latest.current(Promise.all(found).then((files) => files.flat()));
    };
    addEventListener("dragover", accept);
    addEventListener("drop", drop);
    return () => {
      removeEventListener("dragover", accept);
      removeEventListener("drop", drop);
    };
  }, []);
}
