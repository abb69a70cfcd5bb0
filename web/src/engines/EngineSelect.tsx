import type { Variant } from "../types";
import { Select } from "../ui";
import { BUILT_IN, type EngineChoice, registered } from "./known";
import { t } from "./phrases";

/** No engine's name begins with a space. */
const NONE = " ";

interface Props {
  label: string;
  choice: EngineChoice;
  variant: Variant;
  /** Whether to offer no engine at all. */
  optional?: boolean;
}

export function EngineSelect({ label, choice, variant, optional }: Props) {
  const options = [
    ...(optional ? [{ value: NONE, label: t("none") }] : []),
    { value: BUILT_IN, label: t("builtIn") },
    ...(registered.value?.names ?? []).map((name) => ({ value: name, label: name })),
  ];
  return (
    <Select
      {...{ label, options }}
      value={choice.of(variant) ?? (optional ? NONE : BUILT_IN)}
      onChange={(name: string) => choice.set(variant, name === NONE ? undefined : name)}
    />
  );
}
