import { get, useFetched, type VariantInfo } from "../api";
import { translate } from "../i18n";
import type { Variant } from "../types";
import { Select } from "../ui";
import { LABELS } from "./switch-phrases";

function parse(rules: string): Map<string, string> {
  const pairs = rules.split(",").map((pair) => pair.split("=").map((part) => part.trim()));
  return new Map(pairs.flatMap(([name, value]) => (name && value ? [[name, value]] : [])));
}

function label(key: string, otherwise: string): string {
  const phrase = Object.hasOwn(LABELS, key) && LABELS[key];
  return phrase ? translate(phrase) : otherwise;
}

/** Each of the switches in `name=value,name=value`, in words. */
export function switchTexts(rules: string): string[] {
  return [...parse(rules)].map(([name, value]) => `${label(name, name)}: ${label(`${name}=${value}`, value)}`);
}

/** A menu for each rule switch of a game. `value` lists the switches that differ from their defaults. */
export function RuleSwitches(props: { variant: Variant; value: string; onChange: (rules: string) => void }) {
  const variants = useFetched((signal) => get<VariantInfo[]>("/variants", {}, signal), []);
  const switches = variants.value?.find(({ variant }) => variant === props.variant)?.switches ?? [];
  const chosen = parse(props.value);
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
            label={label(name, name)}
            value={value}
            options={values.map((choice) => ({ value: choice, label: label(`${name}=${choice}`, choice) }))}
            onChange={(choice) => choose(name, choice)}
          />
        );
      })}
    </div>
  );
}
