import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./game-layout.css";

interface GameLayoutProps {
  board: ComponentChildren;
  /** A narrow strip as tall as the board, at its left: the evaluation bar. */
  gauge?: ComponentChildren;
  /** The far player's bar: over the panel on a wide screen, over the board on a phone. */
  top?: ComponentChildren;
  /** The near player's bar: under the panel, or under the board. */
  bottom?: ComponentChildren;
  /** What needs the user's attention. It is always in view: the panel or, on a phone, the board makes room. */
  status?: ComponentChildren;
  /** Buttons at the panel's foot, which stay next to the board on a phone. */
  controls?: ComponentChildren;
  /** Full-width content under everything else. */
  below?: ComponentChildren;
  /** The panel: an unpadded column. Give its parts `panel-section`, and the one that grows `panel-scroll`. */
  children: ComponentChildren;
}

const MEASURED = ["top", "bottom", "status", "controls"];

/** Tells the style sheet the heights of the parts round the board, as `--top` and so on. */
function useHeights(layout: RefObject<HTMLElement | null>, present: readonly boolean[]) {
  useLayoutEffect(() => {
    const parts = MEASURED.map((name) => layout.current?.querySelector<HTMLElement>(`:scope > .game-${name}`));
    const measure = () => {
      const heights = parts.map((part) => part?.offsetHeight ?? 0);
      for (const [index, name] of MEASURED.entries())
        layout.current?.style.setProperty(`--${name}`, `${heights[index]}px`);
    };
    // In the next frame, as a change of size from within an observer is reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    for (const part of parts) if (part) observer.observe(part);
    measure();
    return () => observer.disconnect();
  }, present);
}

/** The largest board that fits the window, with a panel beside it or, on a phone, below it. */
export function GameLayout({ board, gauge, top, bottom, status, controls, below, children }: GameLayoutProps) {
  const layout = useRef<HTMLDivElement>(null);
  useHeights(layout, [top, bottom, status, controls].map(Boolean));
  return (
    <div ref={layout} class="game-layout">
      {top && <div class="game-top">{top}</div>}
      <div class="game-board">
        {gauge && <div class="game-gauge">{gauge}</div>}
        {board}
      </div>
      {bottom && <div class="game-bottom">{bottom}</div>}
      {status && <div class="game-status">{status}</div>}
      {controls && <div class="game-controls">{controls}</div>}
      <div class="game-panel">{children}</div>
      {below && <div class="game-below">{below}</div>}
    </div>
  );
}
