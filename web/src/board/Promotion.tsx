import { useLayoutEffect, useRef } from "preact/hooks";
import { pieceName } from "../i18n";
import { PieceIcon, useStyle } from "./art";
import { placeOf, STEP, sizeOf } from "./geometry";
import { t } from "./phrases";
import { arriving, formatMove, type Move, type Setup } from "./position";

/** A little larger than a point, in the sprite's units. */
const SLOT = 1.2 * STEP;

interface PromotionProps {
  /** They differ only in what the piece becomes. */
  moves: readonly Move[];
  setup: Setup;
  onChoose: (move: Move) => void;
  onCancel: () => void;
}

/** Asks what a piece is to become, over the point that it goes to. */
export function Promotion({ moves, setup, onChoose, onCancel }: PromotionProps) {
  const row = useRef<HTMLFieldSetElement>(null);
  const style = useStyle();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    row.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined);
  }, []);
  // The tap that asks the question ends in a click on whatever has come under the finger.
  const isPressed = useRef(false);
  const isMeant = (click: MouseEvent) => isPressed.current || click.detail === 0;
  const [first] = moves;
  const piece = first && "from" in first && setup.pieces.get(first.from);
  if (!piece) return null;

  const [size, { x, y }] = [sizeOf(style), placeOf(first.to, style)];
  const width = Math.min(size.width, moves.length * SLOT);
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  const left = percent(Math.max(0, Math.min(x - width / 2, size.width - width)), size.width);
  const stays = (move: Move) => Number(arriving(piece, move) === piece);
  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    const button = event.target as Element;
    const next = { ArrowLeft: button.previousElementSibling, ArrowRight: button.nextElementSibling }[event.key];
    if (next instanceof HTMLElement) next.focus();
    if (event.key === "Escape") onCancel();
  };
  return (
    <fieldset
      ref={row}
      class="board-promotion"
      aria-label={t("promotion")}
      style={{ left, top: percent(y, size.height), width: percent(width, size.width) }}
      onPointerDown={(event) => {
        isPressed.current = true;
        event.stopPropagation();
      }}
      onKeyDown={onKeyDown}
    >
      {moves
        .toSorted((one, other) => stays(one) - stays(other))
        .map((move) => {
          const name = stays(move) ? t("stay") : pieceName(arriving(piece, move), style.variant);
          const text = formatMove(move, style.variant);
          return (
            <button
              key={text}
              type="button"
              aria-label={name}
              title={name}
              onClick={(event) => isMeant(event) && onChoose(move)}
            >
              <PieceIcon piece={arriving(piece, move)} />
            </button>
          );
        })}
    </fieldset>
  );
}
