import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./Button";
import { Icon, type IconName } from "./Icon";
import "./fields.css";

interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: string;
}

interface Control<T> extends Labelled {
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

export interface Option<T> {
  value: T;
  label: string;
  icon?: IconName;
  /** In place of an icon, such as a piece. */
  picture?: ComponentChildren;
}

const labelClass = (hidden?: boolean) => (hidden ? "visually-hidden" : "field-label");

/** A label, a control of your own with the id that `children` is given, and a hint or an error. */
export function Field(props: Labelled & { error?: string; children: (id: string) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={labelClass(props.hideLabel)}>
        {props.label}
      </label>
      {props.children(id)}
      {props.hint && <p class="field-hint">{props.hint}</p>}
      {props.error && (
        <p class="field-error" role="alert">
          {props.error}
        </p>
      )}
    </div>
  );
}

interface TextProps extends Control<string> {
  placeholder?: string;
  error?: string;
  readOnly?: boolean;
  /** Makes it a text area. */
  rows?: number;
  monospace?: boolean;
  maxLength?: number;
}

export function TextField({ label, hideLabel, hint, error, onChange, rows, monospace, ...rest }: TextProps) {
  const shared = {
    ...rest,
    class: classes("input", monospace && "input-monospace"),
    spellcheck: false,
    "aria-invalid": Boolean(error),
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(id) => (rows ? <textarea id={id} rows={rows} {...shared} /> : <input id={id} type="text" {...shared} />)}
    </Field>
  );
}

export function Select<T extends string | number>(props: Control<T> & { options: readonly Option<NoInfer<T>>[] }) {
  const { options, value, onChange, disabled } = props;
  const choose = (index: number) => options[index] && onChange(options[index].value);
  return (
    <Field {...props}>
      {(id) => (
        <span class="select">
          <select
            id={id}
            class="input"
            {...{ value, disabled }}
            onChange={(event) => choose(event.currentTarget.selectedIndex)}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <Icon name="down" />
        </span>
      )}
    </Field>
  );
}

/** A few choices side by side. They are radio buttons, so the arrow keys work. */
export function Segmented<T extends string | number>(props: Control<T> & { options: readonly Option<NoInfer<T>>[] }) {
  const name = useId();
  return (
    <fieldset class="field" disabled={props.disabled}>
      <legend class={labelClass(props.hideLabel)}>{props.label}</legend>
      <div class="segmented">
        {props.options.map(({ value, label, icon, picture }) => (
          <label key={value}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            {icon ? <Icon name={icon} /> : picture}
            {label}
          </label>
        ))}
      </div>
      {props.hint && <p class="field-hint">{props.hint}</p>}
    </fieldset>
  );
}

export function Switch({ label, hideLabel, hint, value, onChange, disabled }: Control<boolean>) {
  return (
    <label class="switch">
      <span class={classes(hideLabel && "visually-hidden")}>
        {label}
        {hint && <span class="field-hint">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Slider(props: Control<number> & { min: number; max: number; step?: number }) {
  const { min, max, step, value, disabled } = props;
  return (
    <Field {...props}>
      {(id) => (
        <input
          id={id}
          class="slider"
          type="range"
          style={{ "--filled": String((value - min) / (max - min || 1)) }}
          {...{ min, max, step, value, disabled }}
          onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
        />
      )}
    </Field>
  );
}
