import type { ComponentChildren } from "preact";
import "./game-layout.css";

interface GameLayoutProps {
  board: ComponentChildren;
  /** A narrow strip as tall as the board, at its left: the evaluation bar. */
  gauge?: ComponentChildren;
  /** The far player's bar: over the panel on a wide screen, over the board on a phone. */
  top?: ComponentChildren;
  /** The near player's bar: under the panel, or under the board. */
  bottom?: ComponentChildren;
  /** Buttons at the panel's foot, which stay next to the board on a phone. */
  controls?: ComponentChildren;
  /** Full-width content under everything else. */
  below?: ComponentChildren;
  /** The panel: an unpadded column. Give its parts `panel-section`, and the one that grows `panel-scroll`. */
  children: ComponentChildren;
}

/** The largest board that fits the window, with a panel beside it or, on a phone, below it. */
export function GameLayout({ board, gauge, top, bottom, controls, below, children }: GameLayoutProps) {
  return (
    <div class="game-layout">
      {top && <div class="game-top">{top}</div>}
      <div class="game-board">
        {gauge && <div class="game-gauge">{gauge}</div>}
        {board}
      </div>
      {bottom && <div class="game-bottom">{bottom}</div>}
      {controls && <div class="game-controls">{controls}</div>}
      <div class="game-panel">{children}</div>
      {below && <div class="game-below">{below}</div>}
    </div>
  );
}
