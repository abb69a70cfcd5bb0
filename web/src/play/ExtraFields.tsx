import { useState } from "preact/hooks";
import type { HandicapPieces } from "../api";
import { gameOf } from "../games";
import { sideName, term } from "../i18n";
import { RuleSwitches } from "../referee";
import type { Variant } from "../types";
import { LinkButton, Segmented, Select, TextField } from "../ui";
import { type Extras, playsOneSide } from "./choices";
import { t } from "./lobby-phrases";
import { t as playing } from "./phrases";

/** The choices that most games do without. */
export function ExtraFields({
  variant,
  value,
  onChange,
}: {
  variant: Variant;
  value: Extras;
  onChange: (extras: Extras) => void;
}) {
  const { rules, fen, handicap } = value;
  const isBook = gameOf(variant).books.some((book) => book.rules === rules);
  const [open, setOpen] = useState(Boolean((rules && !isBook) || fen));
  const hasHandicaps = gameOf(variant).handicaps.length > 0;
  const hasFen = fen.trim() !== "";
  const giver = handicap?.giver ?? "far";
  const [near, far] = playsOneSide()
    ? [playing("you"), t("yourOpponent")]
    : [sideName("red", variant), sideName("black", variant)];
  return (
    <details class="lobby-extras" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t(hasHandicaps ? "more" : "positionAndRules")}</summary>
      <div class="stack">
        {hasHandicaps && (
          <div class="lobby-pair">
            <Select<HandicapPieces | "none">
              label={term("handicap")}
              value={(!hasFen && handicap?.pieces) || "none"}
              disabled={hasFen}
              hint={hasFen ? t("handicapNeedsUsual") : undefined}
              options={(["none", ...gameOf(variant).handicaps] as const).map((pieces) => ({
                value: pieces,
                label: t(pieces),
              }))}
              onChange={(pieces) => onChange({ ...value, handicap: pieces === "none" ? undefined : { giver, pieces } })}
            />
            {handicap && !hasFen && (
              <Segmented
                label={t("giver")}
                value={giver}
                options={[
                  { value: "near", label: near },
                  { value: "far", label: far },
                ]}
                onChange={(giver) => onChange({ ...value, handicap: { ...handicap, giver } })}
              />
            )}
          </div>
        )}
        <div class="play-link">
          <TextField
            label={t("fen")}
            placeholder={t("usual")}
            monospace
            value={fen}
            onChange={(fen) => onChange({ ...value, fen })}
          />
          <LinkButton icon="edit" href={`/editor?${new URLSearchParams({ variant, rules, fen })}`}>
            {term("editPosition")}
          </LinkButton>
        </div>
        <RuleSwitches variant={variant} value={rules} onChange={(rules) => onChange({ ...value, rules })} />
      </div>
    </details>
  );
}
