import { useEffect, useState } from "preact/hooks";
import { ApiFailure, call, type LabChoices, type LabView, showError } from "../api";
import { gameOf } from "../games";
import { loadGame } from "../games/loading";
import { replaceAddress } from "../shell";

const POLL_MS = 700;

export const isRunning = (view: LabView | null) => Boolean(view?.running || view?.parent?.running);

async function withItsGames(view: LabView | null) {
  const variant = view?.choices.start.variant;
  if (variant) await loadGame(variant);
  const parent = gameOf(variant).file?.parent;
  if (parent) await loadGame(parent);
  return view;
}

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
    const isSettled = view !== undefined && !isRunning(view);
    if (busy || isSettled) return;
    const request = new AbortController();
    const poll = async () => {
      const shown = view?.id ?? id;
      const { signal } = request;
      try {
        const asked = shown
          ? call("GET /lab/runs/{id}", { params: { id: shown }, signal })
          : call("GET /lab", { signal });
        const answer = await asked.then(withItsGames);
        if (signal.aborted) return;
        setView(answer);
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
      setView(await send().then(withItsGames));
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
