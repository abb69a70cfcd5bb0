import type { Signal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui";
import { PenButton } from "../drawing/PenTools";
import { t } from "../phrases";
import type { Study } from "../study";
import { editableProse, glyphsOf, MOVE_GLYPHS, moveText, withProse } from "../text";
import { nodeAt, ROOT, startsVariation } from "../tree";

const GLYPH_NAMES = { 1: "good", 2: "bad", 3: "brilliant", 4: "veryBad", 5: "interesting", 6: "dubious" } as const;

/** The moves to choose from where the game branches. */
export function Fork({ study }: { study: Study }) {
  const options = study.node.value.children.map((id) => nodeAt(study.tree.value, id));
  if (options.length < 2) return null;
  return (
    <fieldset class="analysis-fork" aria-label={t("continuations")}>
      {options.map((node) => (
        <Button key={node.id} size="small" onClick={() => study.goTo(node.id)}>
          {moveText(node.step, study.origin.variant) + glyphsOf(node)}
        </Button>
      ))}
    </fieldset>
  );
}

function NotesEditor({ study, onClose }: { study: Study; onClose: () => void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);
  const { id, notes } = study.node.value;
  // A promoted variation keeps its comment, and the field stays while that is being emptied.
  const hadLeadIn = useMemo(() => notes.leadIn !== "", [id]);
  const hasLeadIn = hadLeadIn || notes.leadIn !== "" || startsVariation(study.tree.value, study.node.value);
  const editing = (part: "comment" | "leadIn") => ({
    class: "input",
    value: editableProse(notes[part]),
    onInput: (event: { currentTarget: { value: string } }) =>
      study.annotate({ [part]: withProse(notes[part], event.currentTarget.value) }),
    onKeyDown: (event: KeyboardEvent) => event.key === "Escape" && !event.isComposing && onClose(),
  });
  const toggle = (nag: number) => {
    const others = notes.nags.filter((other) => !MOVE_GLYPHS.has(other));
    study.annotate({ nags: notes.nags.includes(nag) ? others : [nag, ...others] });
  };
  return (
    <div class="analysis-notes">
      {hasLeadIn && (
        <textarea {...editing("leadIn")} rows={1} aria-label={t("commentBefore")} placeholder={t("commentBefore")} />
      )}
      <textarea
        ref={field}
        {...editing("comment")}
        rows={2}
        aria-label={t("comment")}
        placeholder={t(id === ROOT ? "commentOnGame" : "commentOnMove")}
      />
      <div class="toolbar">
        {[...MOVE_GLYPHS].map(([nag, glyph]) => {
          const name = t(GLYPH_NAMES[nag as keyof typeof GLYPH_NAMES]);
          return (
            <Button
              key={nag}
              kind="quiet"
              size="small"
              title={name}
              aria-label={name}
              aria-pressed={notes.nags.includes(nag)}
              disabled={id === ROOT}
              onClick={() => toggle(nag)}
            >
              {glyph}
            </Button>
          );
        })}
      </div>
    </div>
  );
}

/** What can be done to the current move. */
export function MoveTools({ study, commenting }: { study: Study; commenting: Signal<boolean> }) {
  const toggle = useRef<HTMLDivElement>(null);
  const inVariation = study.branches.value.length > 0;
  const close = () => {
    commenting.value = false;
    toggle.current?.querySelector("button")?.focus();
  };
  return (
    <>
      {commenting.value && <NotesEditor study={study} onClose={close} />}
      <div ref={toggle} class="analysis-tools">
        <Button
          kind="quiet"
          size="small"
          icon="comment"
          aria-pressed={commenting.value}
          onClick={() => {
            commenting.value = !commenting.value;
          }}
        >
          {t("comment")}
        </Button>
        <PenButton />
        <IconButton size="small" icon="up" label={t("promote")} disabled={!inVariation} onClick={study.promote} />
        <IconButton
          size="small"
          icon="star"
          label={t("makeMain")}
          disabled={!inVariation}
          onClick={study.makeMainLine}
        />
        <IconButton
          size="small"
          icon="trash"
          label={t("remove")}
          disabled={study.cursor.value === ROOT}
          onClick={study.remove}
        />
        <IconButton size="small" icon="undo" label={t("undo")} disabled={!study.canUndo.value} onClick={study.undo} />
      </div>
    </>
  );
}
