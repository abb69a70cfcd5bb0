import { useState } from "preact/hooks";

const UNDO_STEPS = 100;

/** A state whose changes can be taken back. Changes of one `kind` in a row, such as keystrokes, undo together. */
export function useUndoable<T>(initial: () => T) {
  const [state, setState] = useState<{ value: T; past: T[]; kind?: string }>(() => ({ value: initial(), past: [] }));
  const set = (value: T, kind?: string) =>
    setState((old) => {
      if (JSON.stringify(value) === JSON.stringify(old.value)) return old;
      return { value, kind, past: kind && kind === old.kind ? old.past : [...old.past.slice(-UNDO_STEPS), old.value] };
    });
  const undo = () => setState(({ value, past }) => ({ value: past.at(-1) ?? value, past: past.slice(0, -1) }));
  return { value: state.value, set, undo, canUndo: state.past.length > 0 };
}
