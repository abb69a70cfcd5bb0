import { useEffect, useState } from "preact/hooks";
import { ApiFailure, call, type LabChoices, type LabView, showError } from "../api";
import { replaceAddress } from "../shell";

const POLL_MS = 700;

/**
 * The run with that id, or else the latest, kept fresh while it plays: `undefined` until the server has answered,
 * `null` if there is none.
 */
export function useLab(id: string | null) {
  const [view, setView] = useState<LabView | null>();
  const [error, setError] = useState<unknown>();
  const [busy, setBusy] = useState(false);

  // Pausing during a command keeps an older answer from overwriting the command's.
  useEffect(() => {
    const isSettled = view !== undefined && !view?.running;
    if (busy || isSettled) return;
    const request = new AbortController();
    const poll = async () => {
      const shown = view?.id ?? id;
      const { signal } = request;
      try {
        setView(
          await (shown ? call("GET /lab/runs/{id}", { params: { id: shown }, signal }) : call("GET /lab", { signal })),
        );
        setError(undefined);
      } catch (failure) {
        if (request.signal.aborted) return;
        setError(failure);
        if (failure instanceof ApiFailure && failure.code === "not-found") setView(null);
      }
    };
    const timer = setTimeout(poll, view || error ? POLL_MS : 0);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [view, error, busy]);

  const command = async (send: () => Promise<LabView | null>, choices?: LabChoices) => {
    setBusy(true);
    try {
      setView(await send());
      setError(undefined);
      replaceAddress("/lab");
    } catch (failure) {
      showError(failure, choices?.start.variant);
    }
    setBusy(false);
  };
  return {
    view,
    error,
    busy,
    start: (choices: LabChoices) => command(() => call("POST /lab", { body: choices }), choices),
    stop: () => command(() => call("POST /lab/stop")),
  };
}
