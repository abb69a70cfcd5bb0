import { EngineSelect, engineWord, registered } from "../engines";
import { language } from "../i18n";
import { bound } from "../settings";
import type { Variant } from "../types";
import { Select, Slider } from "../ui";
import { type ComputerChoices, MOVE_TIMES } from "./choices";
import { t } from "./lobby-phrases";

function levelWord(level: number, most: number): string {
  const words = ["gentle", "easy", "medium", "hard"] as const;
  return t(level < most ? (words[Math.floor(((level - 1) * words.length) / most)] ?? "hard") : "fullStrength");
}

function timeText(millis: number): string {
  return (millis / 1000).toLocaleString(language.value, { style: "unit", unit: "second" });
}

interface Props {
  computer: ComputerChoices;
  variant: Variant;
  /** The strongest level. */
  most: number;
  /** The side's name, where the computer plays both. */
  side?: string;
}

/** Which engine plays a side, if the user has any, and how well. */
export function ComputerFields({ computer: { engine, level, millis }, variant, most, side }: Props) {
  const label = (...parts: string[]) => [side, ...parts].filter(Boolean).join(" · ");
  const strength = engine.of(variant) ? (
    <Select
      label={label(engineWord("moveTime"))}
      options={MOVE_TIMES.map((value) => ({ value, label: timeText(value) }))}
      {...bound(millis)}
    />
  ) : (
    <Slider
      label={label(t("level", { level: level.value, most }), levelWord(level.value, most))}
      min={1}
      max={most}
      {...bound(level)}
    />
  );
  if (!registered.value?.names.length) return strength;
  return (
    <div class="lobby-pair">
      <EngineSelect label={label(engineWord("engine"))} choice={engine} variant={variant} />
      {strength}
    </div>
  );
}
