import { useState } from "preact/hooks";
import type { TimeSetting } from "../api";
import { Field, Select } from "../ui";
import { t } from "./lobby-phrases";
import { timeSettingText } from "./time";

function setting(minutes: number, increment: number, byoyomi = 0, periods = 0): TimeSetting {
  return { main: minutes * 60, increment, byoyomi, periods };
}

const RAPID = setting(10, 5);
const PRESETS = [
  setting(3, 2),
  setting(5, 3),
  RAPID,
  setting(15, 10),
  setting(60, 30),
  setting(5, 0, 30, 1),
  setting(10, 0, 30, 3),
];

/** Each field's unit in seconds, and the most that the server takes. */
const FIELDS = [
  { name: "main", unit: 60, most: 1440 },
  { name: "increment", unit: 1, most: 3600 },
  { name: "byoyomi", unit: 1, most: 3600 },
  { name: "periods", unit: 1, most: 100 },
] as const;

export function TimeFields({
  value,
  onChange,
}: {
  value: TimeSetting | null;
  onChange: (time: TimeSetting | null) => void;
}) {
  const preset = PRESETS.findIndex((preset) => FIELDS.every(({ name }) => preset[name] === value?.[name]));
  const [custom, setCustom] = useState(value !== null && preset < 0);
  // Without it, any redraw would wipe a number that is still being typed.
  const [draft, setDraft] = useState<{ name: keyof TimeSetting; text: string } | null>(null);
  const choose = (choice: string | number) => {
    setCustom(choice === "custom");
    onChange(choice === "custom" ? (value ?? RAPID) : (PRESETS[Number(choice)] ?? null));
  };
  const edit = (time: TimeSetting, name: keyof TimeSetting, amount: number) => {
    setDraft(null);
    const edited = { ...time, [name]: Math.max(0, Math.round(amount)) || 0 };
    // A length without a period would be no byoyomi at all.
    onChange(name === "byoyomi" && edited.byoyomi > 0 ? { ...edited, periods: edited.periods || 1 } : edited);
  };
  return (
    <>
      <Select<string | number>
        label={t("clock")}
        value={value === null ? "none" : custom || preset < 0 ? "custom" : preset}
        options={[
          { value: "none", label: t("noClock") },
          ...PRESETS.map((time, index) => ({ value: index, label: timeSettingText(time) })),
          { value: "custom", label: t("custom") },
        ]}
        onChange={choose}
      />
      {value && (custom || preset < 0) && (
        <div class="lobby-times">
          {FIELDS.map(({ name, unit, most }) => (
            <Field key={name} label={t(name)}>
              {(id) => (
                <input
                  id={id}
                  class="input"
                  type="number"
                  min={0}
                  max={most}
                  step={unit === 1 ? 1 : "any"}
                  value={draft?.name === name ? draft.text : value[name] / unit}
                  onInput={(event) => setDraft({ name, text: event.currentTarget.value })}
                  onBlur={() => setDraft(null)}
                  onChange={(event) => edit(value, name, event.currentTarget.valueAsNumber * unit)}
                />
              )}
            </Field>
          ))}
        </div>
      )}
    </>
  );
}
