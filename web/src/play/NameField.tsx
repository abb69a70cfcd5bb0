import { sideName } from "../i18n";
import type { Side, Variant } from "../types";
import { TextField } from "../ui";
import { t } from "./name-phrases";

const MOST_CHARACTERS = 60;

interface Props {
  value: string;
  onChange: (name: string) => void;
  /** Whose name it is, if not the user's own. */
  of?: { side: Side; variant: Variant };
}

export function NameField({ of, ...control }: Props) {
  const label = of ? t("nameOf", { side: sideName(of.side, of.variant) }) : t("yourName");
  return <TextField label={label} maxLength={MOST_CHARACTERS} {...control} />;
}
