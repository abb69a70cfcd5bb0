import { useState } from "preact/hooks";
import type { KeyChoice, KeySetting } from "../api";
import { labelIn } from "../i18n";
import { classes, Field, Select, Switch } from "../ui";
import type { Bench } from "./bench";
import { KEYS, VALUES } from "./key-phrases";
import { nameOf } from "./Token";

interface EntryProps {
  label: string;
  value: string;
  monospace?: boolean;
  placeholder?: string;
  onChange: (value: string) => void;
}

/** A field whose text counts when the user leaves it, or presses Enter. */
export function Entry({ label, value, monospace, placeholder, onChange }: EntryProps) {
  const [typed, setTyped] = useState<string>();
  const commit = () => {
    if (typed !== undefined && typed !== value) onChange(typed);
    setTyped(undefined);
  };
  return (
    <Field label={label}>
      {(id) => (
        <input
          {...{ id, placeholder }}
          type="text"
          class={classes("input", monospace && "input-monospace")}
          spellcheck={false}
          autocapitalize="off"
          value={typed ?? value}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={commit}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && commit()}
        />
      )}
    </Field>
  );
}

function Setting({ bench, setting }: { bench: Bench; setting: KeySetting }) {
  const { key, name, control, choices } = setting;
  const value = bench.valueOf(key, setting.value);
  const label = labelIn(KEYS, name);
  const wording = (choice: KeyChoice) => {
    const piece = bench.design.value?.pieces.find(({ letters }) => letters === choice.value);
    return piece ? nameOf(piece) : (choice.name ?? labelIn(VALUES, `${name}=${choice.value}`, `${choice.value}`));
  };
  switch (control) {
    case "flag":
      return <Switch label={label} value={value === true} onChange={(isOn) => bench.set(key, isOn)} />;
    case "text":
      return <Entry label={label} value={String(value)} onChange={(text) => bench.set(key, text)} />;
    case "one":
      return (
        <Select
          label={label}
          value={JSON.stringify(value)}
          options={choices.map((choice) => ({ value: JSON.stringify(choice.value), label: wording(choice) }))}
          onChange={(chosen) => bench.set(key, JSON.parse(chosen))}
        />
      );
    case "several": {
      const chosen = Array.isArray(value) ? value : [];
      const toggle = (item: string) =>
        bench.set(key, chosen.includes(item) ? chosen.filter((other) => other !== item) : [...chosen, item]);
      return (
        <fieldset class="field workshop-several">
          <legend class="field-label">{label}</legend>
          {choices.map((choice) => (
            <label key={choice.value}>
              <input
                type="checkbox"
                checked={chosen.includes(String(choice.value))}
                onChange={() => toggle(String(choice.value))}
              />
              {wording(choice)}
            </label>
          ))}
        </fieldset>
      );
    }
  }
}

export function Settings({ bench, settings }: { bench: Bench; settings: readonly KeySetting[] }) {
  return (
    <>
      {settings.map((setting) => (
        <Setting key={setting.key} bench={bench} setting={setting} />
      ))}
    </>
  );
}
