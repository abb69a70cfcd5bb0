import { useState } from "preact/hooks";
import type { LabChoices, Start, Variant } from "../api";
import { allGames, gameOf, usualVariant } from "../games";
import { GameChoice } from "../games/GameChoice";
import { useGame } from "../games/loading";
import { gameName, language } from "../i18n";
import { RuleSwitches } from "../referee";
import { Button, Select, Switch, TextField } from "../ui";
import { t } from "./phrases";

/** The lab is for rules that are still being tried. */
export function usualChoices(wanted?: Variant): LabChoices {
  const variant = wanted ?? allGames().find(({ novel }) => novel)?.variant ?? usualVariant();
  const parent = Boolean(gameOf(variant).file?.parent);
  return { start: { variant, rules: "", fen: "" }, games: 200, nodes: 2000, network: false, parent };
}

const GAMES = [20, 200, 1000, 5000, 20_000];
const NODES = [100, 500, 2000, 10_000, 50_000, 200_000];

/** A saved run may have a number that is not among the usual ones. */
function numbers(usual: number[], chosen: number) {
  const values = [...new Set([...usual, chosen])].sort((a, b) => a - b);
  return values.map((value) => ({ value, label: value.toLocaleString(language.value) }));
}

interface Props {
  latest: LabChoices | undefined;
  disabled: boolean;
  onStart: (choices: LabChoices) => void;
}

export function ChoicesForm({ latest = usualChoices(), disabled, onStart }: Props) {
  const [choices, setChoices] = useState(latest);
  const { start, games, nodes, network } = choices;
  const { file } = gameOf(start.variant);
  useGame(file?.parent ?? null);
  const change = (part: Partial<LabChoices>) => setChoices({ ...choices, ...part });
  const changeStart = (part: Partial<Start>) => change({ start: { ...start, ...part } });
  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        onStart({ ...choices, network: network && !file, parent: choices.parent && Boolean(file?.parent) });
      }}
    >
      <GameChoice
        label={t("game")}
        hideLabel
        value={start.variant}
        onChange={(variant) => changeStart({ variant, rules: "" })}
      />
      <RuleSwitches variant={start.variant} value={start.rules} onChange={(rules) => changeStart({ rules })} />
      <TextField label={t("fen")} monospace value={start.fen} onChange={(fen) => changeStart({ fen })} />
      <div class="lab-pair">
        <Select
          label={t("games")}
          value={games}
          options={numbers(GAMES, latest.games)}
          onChange={(games) => change({ games })}
        />
        <Select
          label={t("nodes")}
          value={nodes}
          options={numbers(NODES, latest.nodes)}
          onChange={(nodes) => change({ nodes })}
        />
      </div>
      {file?.parent && (
        <Switch
          label={t("withParent", { game: gameName(file.parent) })}
          value={choices.parent}
          onChange={(parent) => change({ parent })}
        />
      )}
      {!file && (
        <Switch
          label={t("network")}
          hint={t("networkHint")}
          value={network}
          onChange={(network) => change({ network })}
        />
      )}
      <Button type="submit" kind="primary" icon="lab" disabled={disabled}>
        {t("start")}
      </Button>
    </form>
  );
}
