import { Field } from "../ui";
import { t } from "./phrases";

/** The numbers of the first and the last problem, counted from 1. */
export interface Span {
  from: number;
  to: number;
}

export function SpanFields({ span, total, onChange }: { span: Span; total: number; onChange: (span: Span) => void }) {
  const change = (end: keyof Span, input: HTMLInputElement) => {
    const number = Math.min(Math.max(Math.round(input.valueAsNumber) || span[end], 1), total);
    input.valueAsNumber = number;
    const { from, to } = span;
    onChange(
      end === "from" ? { from: number, to: Math.max(to, number) } : { from: Math.min(from, number), to: number },
    );
  };
  return (
    <div class="practice-span">
      {(["from", "to"] as const).map((end) => (
        <Field key={end} label={t(end)}>
          {(id) => (
            <input
              {...{ id, min: 1, max: total, value: span[end] }}
              type="number"
              class="input"
              onChange={(event) => change(end, event.currentTarget)}
            />
          )}
        </Field>
      ))}
    </div>
  );
}
