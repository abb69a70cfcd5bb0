import { useState } from "preact/hooks";
import type { StoredGame } from "../api";
import { gameName } from "../i18n";
import type { Variant } from "../types";
import { Button, Segmented } from "../ui";
import { allVariants } from ".";
import { MoreGames } from "./MoreGames";
import { t } from "./phrases";
import "./games.css";

interface Choice {
  value: Variant;
  /** The game has been loaded by then. */
  onChange: (variant: Variant) => void;
  stored?: readonly StoredGame[];
}

export function MoreGamesButton({ value, onChange, stored, small }: Choice & { small?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="more" {...(small && { kind: "quiet", size: "small" })} onClick={() => setOpen(true)}>
        {t("more")}
      </Button>
      {open && <MoreGames current={value} stored={stored} onChoose={onChange} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The built-in games in front, with the one chosen last among the rest, which are one step away. */
export function GameChoice(props: Choice & { label: string; hideLabel?: boolean; hint?: string }) {
  const [other, setOther] = useState<Variant>();
  const isOther = !allVariants().includes(props.value);
  if (isOther && other !== props.value) setOther(props.value);
  const last = isOther ? props.value : other;
  const options = [...allVariants(), ...(last ? [last] : [])].map((value) => ({ value, label: gameName(value) }));
  return (
    <div class="games-choice" data-labelled={!props.hideLabel}>
      <Segmented {...props} options={options} />
      <MoreGamesButton {...props} small />
    </div>
  );
}
