import { copyText, Field, IconButton } from "../../ui";
import { t } from "./phrases";

interface Props {
  label: string;
  value: string;
  /** Makes the text editable. */
  onChange?: (value: string) => void;
}

/** One line of text with a button that copies it. */
export function CopyField({ label, value, onChange }: Props) {
  return (
    <Field label={label}>
      {(id) => (
        <div class="analysis-copy">
          <input
            id={id}
            type="text"
            class="input input-monospace"
            spellcheck={false}
            readOnly={!onChange}
            value={value}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => onChange?.(event.currentTarget.value)}
          />
          <IconButton kind="plain" icon="copy" label={t("copyWhat", { what: label })} onClick={() => copyText(value)} />
        </div>
      )}
    </Field>
  );
}
