import { useLayoutEffect, useRef } from "preact/hooks";

/** Page-wide keys, named as `KeyboardEvent.key`. They are silent in fields and dialogs, and if the board used the key. */
export function useShortcuts(actions: Readonly<Record<string, (() => void) | undefined>>) {
  const latest = useRef(actions);
  latest.current = actions;
  // Before the page is painted, so that no key pressed at the sight of it is lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const action = latest.current[event.key];
      if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const fields = "input:not([type=checkbox]), textarea, select, dialog";
      if (event.target instanceof Element && event.target.closest(fields)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
