import { useLayoutEffect, useState } from "preact/hooks";
import { showError } from "../../api";
import { Icon, Spinner } from "../../ui";
import type { Origin } from "../study";
import { openFile, openText } from "./opening";
import { t } from "./phrases";

function isForAField(event: Event): boolean {
  return event.target instanceof Element && event.target.closest("input[type=text], textarea") !== null;
}

/** Opens whatever is pasted or dropped on the page. */
export function DropTarget({ origin }: { origin: Origin }) {
  const [state, setState] = useState<"hovering" | "reading">();
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      const [file, text] = [data?.files[0], data?.getData("text/plain").trim()];
      setState(undefined);
      if (!file && (!text || isForAField(event))) return;
      event.preventDefault();
      setState("reading");
      const opening = file ? openFile(file, origin) : openText(text ?? "", origin);
      opening.catch((error) => showError(error)).finally(() => setState(undefined));
    };
    const hover = (event: DragEvent) => {
      if (isForAField(event) && !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setState("hovering");
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    addEventListener("dragover", hover, options);
    addEventListener("dragleave", (event) => event.relatedTarget ?? setState(undefined), options);
    return () => listening.abort();
  }, [origin]);
  if (!state) return null;
  return (
    <div class="analysis-drop" data-state={state}>
      <p role="status">
        {state === "reading" ? <Spinner /> : <Icon name="upload" />}
        {t(state === "reading" ? "reading" : "dropHere")}
      </p>
    </div>
  );
}
