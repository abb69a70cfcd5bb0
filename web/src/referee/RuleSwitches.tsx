import { parseRules, switchesOf } from "../games";
import { labelIn } from "../i18n";
import type { Variant } from "../types";
import { Select } from "../ui";
import { LABELS } from "./switch-phrases";

/** Each of the switches in `name=value,name=value`, in words. */
export function switchTexts(rules: string): string[] {
  return [...parseRules(rules)].map(
    ([name, value]) => `${labelIn(LABELS, name)}: ${labelIn(LABELS, `${name}=${value}`, value)}`,
  );
}

/** A menu for each rule switch of a game. `value` lists the switches that differ from their defaults. */
export function RuleSwitches(props: { variant: Variant; value: string; onChange: (rules: string) => void }) {
  const switches = switchesOf(props.variant);
  const chosen = parseRules(props.value);
  const choose = (changed: string, value: string) => {
    chosen.set(changed, value);
    const differing = switches.filter(({ name, value }) => (chosen.get(name) ?? value) !== value);
    props.onChange(differing.map(({ name }) => `${name}=${chosen.get(name)}`).join(","));
  };
  return (
    <div class="rule-switches">
      {switches.map(({ name, choices, value: usual }) => {
        const value = chosen.get(name) ?? usual;
        const values = [...new Set([...choices, value])];
        return (
          <Select
            key={name}
            label={labelIn(LABELS, name)}
            value={value}
            options={values.map((choice) => ({ value: choice, label: labelIn(LABELS, `${name}=${choice}`, choice) }))}
            onChange={(choice) => choose(name, choice)}
          />
        );
      })}
    </div>
  );
}
