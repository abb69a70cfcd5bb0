import { useEffect, useState } from "preact/hooks";
import { get, type LabChoices, type LabView, post, showError } from "../api";

const POLL_MS = 700;

/** The latest run, kept fresh while it plays: `undefined` until the server has answered, `null` if there is none. */
export function useLab() {
  const [view, setView] = useState<LabView | null>();
  const [error, setError] = useState<unknown>();
  const [busy, setBusy] = useState(false);

  // Pausing during a command keeps an older answer from overwriting the command's.
  useEffect(() => {
    const isSettled = view !== undefined && !view?.running;
    if (busy || isSettled) return;
    const request = new AbortController();
    const poll = async () => {
      try {
        setView(await get<LabView | null>("/lab", {}, request.signal));
        setError(undefined);
      } catch (failure) {
        if (!request.signal.aborted) setError(failure);
      }
    };
    const timer = setTimeout(poll, view || error ? POLL_MS : 0);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [view, error, busy]);

  const command = async (path: string, choices?: LabChoices) => {
    setBusy(true);
    try {
      setView(await post<LabView | null>(path, choices ?? {}));
    } catch (failure) {
      showError(failure, choices?.start.variant);
    }
    setBusy(false);
  };
  return {
    view,
    error,
    busy,
    start: (choices: LabChoices) => command("/lab", choices),
    stop: () => command("/lab/stop"),
  };
}
