import { useEffect } from "preact/hooks";
import { Button, IconButton } from "../../ui";
import { setting } from "../desk";
import type { Study } from "../study";
import { erase, pen } from "./pen";
import { t } from "./phrases";
import { hasDrawing } from "./strokes";
import "./drawing.css";

const COLOURS = ["green", "red", "blue", "yellow"] as const;

const putDown = setting(pen, undefined);

function pickUp() {
  pen.value = "green";
  // On a phone this button is far below the board.
  scrollTo(0, 0);
}

export function PenButton() {
  return (
    <IconButton
      size="small"
      icon="arrow"
      label={t("draw")}
      aria-pressed={Boolean(pen.value)}
      onClick={pen.value ? putDown : pickUp}
    />
  );
}

/** Shown beside the board for as long as the pen is in hand. */
export function PenTools({ study }: { study: Study }) {
  useEffect(() => putDown, []);
  if (!pen.value) return null;
  return (
    <div class="analysis-pen">
      <span class="muted small">{t("howToDraw")}</span>
      {COLOURS.map((brush) => (
        <Button
          key={brush}
          kind="quiet"
          size="small"
          class="icon-button"
          title={t(brush)}
          aria-label={t(brush)}
          aria-pressed={pen.value === brush}
          onClick={setting(pen, brush)}
        >
          <span data-brush={brush} />
        </Button>
      ))}
      <IconButton
        size="small"
        icon="eraser"
        label={t("erase")}
        disabled={!hasDrawing(study.node.value.notes.comment)}
        onClick={() => erase(study)}
      />
      <IconButton size="small" icon="close" label={t("stop")} onClick={putDown} />
    </div>
  );
}
