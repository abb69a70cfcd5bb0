import { useEffect, useRef } from "preact/hooks";
import type { BoardView } from "../api";
import { IconButton, useShortcuts, word } from "../ui";
import { t } from "./phrases";

interface Browsing {
  /** How many moves have been played on the board that is shown. */
  ply: number;
  onShow: (ply: number) => void;
}

export function MoveList({ start, texts, ply, onShow }: Browsing & { start: BoardView; texts: readonly string[] }) {
  const list = useRef<HTMLOListElement>(null);
  // Not `scrollIntoView`, which would also scroll the board off a phone's screen.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [ply]);

  const skipped = start.turn === "red" ? 0 : 1;
  const rows = Array.from({ length: Math.ceil((texts.length + skipped) / 2) }, (_, row) => row);
  const cell = (index: number) =>
    texts[index] ? (
      <button type="button" aria-current={index + 1 === ply} onClick={() => onShow(index + 1)}>
        {texts[index]}
      </button>
    ) : (
      <span />
    );
  return (
    <ol ref={list} class="panel-scroll play-moves" aria-label={t("moves")}>
      {rows.map((row) => (
        <li key={row}>
          <span class="play-move-number">{start.moveNumber + row}</span>
          {cell(2 * row - skipped)}
          {cell(2 * row - skipped + 1)}
        </li>
      ))}
    </ol>
  );
}

export function MoveButtons({ ply, plies, onShow }: Browsing & { plies: number }) {
  const [first, previous, next, last] = [0, ply - 1, ply + 1, plies].map(
    (target) => () => onShow(Math.min(Math.max(target, 0), plies)),
  );
  useShortcuts({ Home: first, ArrowLeft: previous, ArrowRight: next, End: last });
  return (
    <>
      <IconButton icon="first" label={word("firstMove")} disabled={ply === 0} onClick={first} />
      <IconButton icon="previous" label={word("previousMove")} disabled={ply === 0} onClick={previous} />
      <IconButton icon="next" label={word("nextMove")} disabled={ply === plies} onClick={next} />
      <IconButton icon="last" label={word("lastMove")} disabled={ply === plies} onClick={last} />
    </>
  );
}
