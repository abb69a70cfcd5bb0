import { Fragment } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { term } from "../i18n";
import { opposite } from "../types";
import { Icon, IconButton, useShortcuts, word } from "../ui";
import type { Exhibit, Frame } from "./exhibit";
import { pack } from "./packing";
import { t } from "./phrases";

const DEEPEST_INDENT = 4;

/** The indices of the frames, a list for each paragraph. */
function paragraphsOf(frames: readonly Frame[]): number[][] {
  const paragraphs: number[][] = [];
  for (const [index, { depth }] of frames.entries()) {
    if (depth !== undefined || index === 0) paragraphs.push([]);
    paragraphs.at(-1)?.push(index);
  }
  return paragraphs;
}

function Text({ frames, cursor, goTo }: { frames: readonly Frame[]; cursor: number; goTo: (index: number) => void }) {
  const list = useRef<HTMLElement>(null);
  const paragraphs = useMemo(() => paragraphsOf(frames), [frames]);
  // Not `scrollIntoView`, which would scroll the post too. The move goes near the top, with its comment under it.
  useLayoutEffect(() => {
    const move = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!list.current) return;
    list.current.scrollTop = move ? move.offsetTop - list.current.clientHeight / 5 : 0;
    if (list.current.contains(document.activeElement)) move?.focus({ preventScroll: true });
  }, [cursor]);
  const show = (index: number) => {
    const { number, isNumbered, text, leadIn, comment, depth } = frames[index] as Frame;
    const needsNumber = isNumbered || depth !== undefined || leadIn || frames[index - 1]?.comment;
    return (
      <Fragment key={index}>
        {leadIn && <span class="embed-comment">{leadIn} </span>}
        {text && (
          <button
            type="button"
            aria-label={`${number} ${text}`}
            aria-current={index === cursor}
            tabIndex={index === Math.max(cursor, 1) ? 0 : -1}
            onClick={() => goTo(index)}
          >
            {needsNumber ? `${number} ${text}` : text}
          </button>
        )}{" "}
        {comment && <span class="embed-comment">{comment} </span>}
      </Fragment>
    );
  };
  return (
    <section ref={list} class="embed-text" aria-label={t("moves")}>
      {paragraphs.map((indices) => {
        const depth = Math.min(frames[indices[0] ?? 0]?.depth ?? 0, DEEPEST_INDENT);
        return (
          <p key={indices[0]} data-variation={depth > 0} style={{ "--depth": depth }}>
            {indices.map(show)}
          </p>
        );
      })}
    </section>
  );
}

export function Viewer({ variant, rules, title, frames, record, ...start }: Exhibit) {
  const [cursor, goTo] = useState(start.first);
  const [orientation, setOrientation] = useState(start.orientation);
  const [packed, setPacked] = useState<string>();
  useEffect(() => void pack(record).then(setPacked), [record]);
  const { fen, royals, check, move, arrows, marks } = frames[cursor] as Frame;
  const after = (at: number) => frames.findIndex((frame, index) => index > at && frame.parent === at);
  const end = (at: number) => {
    let last = at;
    for (let next = after(last); next > 0; next = after(last)) last = next;
    return last;
  };
  const isLast = after(cursor) < 0;
  const steps = {
    first: () => goTo(0),
    previous: () => goTo((at) => frames[at]?.parent ?? 0),
    next: () => goTo((at) => Math.max(after(at), at)),
    last: () => goTo(end),
  };
  useShortcuts({ Home: steps.first, ArrowLeft: steps.previous, ArrowRight: steps.next, End: steps.last });
  return (
    <main class="embed">
      <div class="embed-board">
        <Board {...{ variant, rules, orientation, fen, royals, check, arrows, marks }} lastMove={move} silent />
      </div>
      <header>
        <h1>{title}</h1>
        <a href={`./#/analysis?record=${packed}&ply=0`} target="_blank" rel="noopener" hidden={!packed}>
          {t("open")} <Icon name="analysis" />
        </a>
      </header>
      <Text {...{ frames, cursor, goTo }} />
      <div class="embed-controls">
        <IconButton icon="flip" label={term("flipBoard")} onClick={() => setOrientation(opposite)} />
        <IconButton icon="first" label={word("firstMove")} disabled={cursor === 0} onClick={steps.first} />
        <IconButton icon="previous" label={word("previousMove")} disabled={cursor === 0} onClick={steps.previous} />
        <IconButton icon="next" label={word("nextMove")} disabled={isLast} onClick={steps.next} />
        <IconButton icon="last" label={word("lastMove")} disabled={isLast} onClick={steps.last} />
      </div>
    </main>
  );
}
