import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

export interface Cell {
  id: string;
  label: string;
  /** For the style sheet. */
  state?: string;
  content?: ComponentChildren;
}

interface Props {
  label: string;
  rows: Cell[][];
  onPress: (id: string) => void;
  /** The mouse has come here from the cell `from`, with its button held. */
  onSweep?: (id: string, from: string) => void;
}

/** A grid of buttons that is one stop for Tab, and in which the arrow keys move. */
export function Cells({ label, rows, onPress, onSweep }: Props) {
  const [focused, setFocused] = useState(0);
  const pressed = useRef<string | undefined>(undefined);
  const [cells, width] = [rows.flat(), rows[0]?.length ?? 1];
  const moveFocus = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!offset) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[focused + offset]?.focus();
  };
  return (
    <fieldset
      class="workshop-cells"
      aria-label={label}
      style={{ gridTemplateColumns: `repeat(${width}, minmax(0, 1fr))` }}
      onKeyDown={moveFocus}
      onPointerLeave={() => {
        pressed.current = undefined;
      }}
    >
      {cells.map(({ id, label, state, content }, index) => (
        <button
          key={id}
          type="button"
          data-spot={id}
          data-state={state}
          aria-label={label}
          tabIndex={index === Math.min(focused, cells.length - 1) ? 0 : -1}
          onFocus={() => setFocused(index)}
          onClick={() => onPress(id)}
          onPointerDown={(event) => {
            pressed.current = event.pointerType === "mouse" ? id : undefined;
          }}
          onPointerEnter={(event) => event.buttons === 1 && pressed.current && onSweep?.(id, pressed.current)}
        >
          {content}
        </button>
      ))}
    </fieldset>
  );
}
