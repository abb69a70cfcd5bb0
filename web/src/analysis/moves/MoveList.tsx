import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { term } from "../../i18n";
import { hasDrawing } from "../drawing/strokes";
import { t } from "../phrases";
import { t as review } from "../review/phrases";
import type { Study } from "../study";
import { evaluationOf, glyphsOf, moveNag, moveNumberOf, moverOf, moveText, numberText, prose } from "../text";
import type { TreeNode } from "../tree";
import { type Row, rowsOf } from "./rows";

/** Deeper variations would leave no room for their moves. */
const DEEPEST_INDENT = 7;

interface MoveProps {
  study: Study;
  node: TreeNode;
  current: boolean;
  /** In running text, the move's number stands beside it. */
  numbered?: boolean;
  evaluation?: string;
}

function Move({ study, node, current, numbered, evaluation }: MoveProps) {
  const text = moveText(node.step, study.origin.variant) + glyphsOf(node);
  return (
    <button
      type="button"
      class="analysis-move"
      aria-label={`${numberText(node.board)} ${text}`}
      aria-current={current}
      data-nag={moveNag(node)}
      tabIndex={current ? 0 : -1}
      onClick={() => study.goTo(node.id)}
    >
      {numbered && <span class="analysis-number">{numberText(node.board)}</span>}
      <span data-drawn={hasDrawing(node.notes.comment) || undefined}>{text}</span>
      {evaluation && <small>{evaluation}</small>}
    </button>
  );
}

function Comment({ text }: { text: string }) {
  const shown = prose(text);
  return shown ? <span class="analysis-comment">{shown}</span> : null;
}

/** Shown in the language and notation of the moment, whichever the record has it in. */
function Fault({ study, node: { fault } }: { study: Study; node: TreeNode }) {
  if (!fault) return null;
  return (
    <span class="analysis-comment" data-verdict={fault.verdict}>
      {review("fault", { verdict: term(fault.verdict), move: moveText(fault.better, study.origin.variant) })}
    </span>
  );
}

function RowView({ study, row, cursor }: { study: Study; row: Row; cursor: number }) {
  if (row.kind === "remark") {
    const { node } = row;
    return (
      <p class="analysis-remark">
        <Fault {...{ study, node }} />
        <Comment text={node.notes.leadIn} />
        <Comment text={node.notes.comment} />
      </p>
    );
  }
  if (row.kind === "pair") {
    const { first, second } = row;
    const cell = (node: TreeNode) => (
      <Move {...{ study, node }} current={node.id === cursor} evaluation={evaluationOf(node)} />
    );
    return (
      <div class="analysis-pair">
        <span class="analysis-number" aria-hidden="true">
          {moveNumberOf(first.board)}
        </span>
        {moverOf(first.board) === "black" && (
          <span class="analysis-gap" aria-hidden="true">
            …
          </span>
        )}
        {cell(first)}
        {second && cell(second)}
      </div>
    );
  }
  return (
    <div
      class="analysis-variation"
      data-resumed={row.resumed}
      style={{ "--depth": Math.min(row.depth, DEEPEST_INDENT) }}
    >
      {row.nodes.map((node, index) => (
        <Fragment key={node.id}>
          <Comment text={node.notes.leadIn} />
          <Move
            {...{ study, node }}
            current={node.id === cursor}
            numbered={index === 0 || moverOf(node.board) === "red"}
          />
          <Fault {...{ study, node }} />
          <Comment text={node.notes.comment} />
        </Fragment>
      ))}
      {row.folded && <span class="muted">…</span>}
    </div>
  );
}

/** Scrolls the list alone: on a phone, `scrollIntoView` would carry the board off the screen. */
function reveal(list: HTMLElement, move: HTMLElement | null) {
  const [frame, box] = [list.getBoundingClientRect(), move?.getBoundingClientRect()];
  const margin = Math.min(40, frame.height / 4);
  if (!box) list.scrollTop = 0;
  else if (box.top < frame.top + margin || box.bottom > frame.bottom - margin) {
    list.scrollTop += box.top - frame.top - (frame.height - box.height) / 2;
  }
  if (list.contains(document.activeElement)) move?.focus({ preventScroll: true });
}

/** `children` stand in for the moves while there are none. */
export function MoveList({ study, children }: { study: Study; children: ComponentChildren }) {
  const list = useRef<HTMLElement>(null);
  const tree = study.tree.value;
  const cursor = study.cursor.value;
  const entered = study.branches.value.map((node) => node.id);
  const rows = useMemo(() => rowsOf(tree, new Set(entered)), [tree, entered.join()]);
  useLayoutEffect(() => {
    if (list.current) reveal(list.current, list.current.querySelector('[aria-current="true"]'));
  }, [cursor]);
  return (
    <section ref={list} class="panel-scroll analysis-moves" aria-label={t("moves")}>
      {rows.map((row, index) => (
        <RowView key={index} {...{ study, row, cursor }} />
      ))}
      {rows.length === 0 && children}
    </section>
  );
}
