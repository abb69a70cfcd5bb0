import type { PuzzleChoices } from "../api/generated/puzzles";
import { Select } from "../ui";
import { t, themeName } from "./puzzle-phrases";
import { chosen, wantedTheme } from "./puzzles";

export function ThemeSelect({ choices, label }: { choices: PuzzleChoices; label: "theme" | "nextTheme" }) {
  return (
    <Select
      label={t(label)}
      value={chosen(choices)?.theme ?? "any"}
      options={choices.themes.map(({ theme, total }) => ({ value: theme, label: `${themeName(theme)} (${total})` }))}
      onChange={(theme) => {
        wantedTheme.value = theme;
      }}
    />
  );
}
