import { useState } from "preact/hooks";
import type { HandicapPieces } from "../api";
import { sideName, term } from "../i18n";
import { RuleSwitches } from "../referee";
import { opposite, SIDES, type Variant } from "../types";
import { LinkButton, Segmented, Select, TextField } from "../ui";
import { chosenSide, type Extras } from "./choices";
import { t } from "./lobby-phrases";

const HANDICAPS: readonly HandicapPieces[] = [
  "horse",
  "cannon",
  "two-horses",
  "chariot",
  "nine-pieces",
  "two-chariots",
];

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
  const [open, setOpen] = useState(Boolean(rules || fen));
  const side = chosenSide();
  const giver = handicap?.giver ?? (side === "random" ? "red" : opposite(side));
  return (
    <details class="lobby-extras" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("more")}</summary>
      <div class="stack">
        <div class="lobby-pair">
          <Select<HandicapPieces | "none">
            label={term("handicap")}
            value={handicap?.pieces ?? "none"}
            options={(["none", ...HANDICAPS] as const).map((pieces) => ({ value: pieces, label: t(pieces) }))}
            onChange={(pieces) =>
              onChange(pieces === "none" ? { rules, fen } : { rules, fen: "", handicap: { giver, pieces } })
            }
          />
          {handicap && (
            <Segmented
              label={t("giver")}
              value={giver}
              options={SIDES.map((side) => ({ value: side, label: sideName(side, variant) }))}
              onChange={(giver) => onChange({ ...value, handicap: { ...handicap, giver } })}
            />
          )}
        </div>
        <div class="play-link">
          <TextField
            label={t("fen")}
            placeholder={t("usual")}
            monospace
            value={fen}
            onChange={(fen) => onChange({ rules, fen })}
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
