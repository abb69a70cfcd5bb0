import { useState } from "preact/hooks";
import { call, type EngineOption, type EngineView, errorText, type OptionControl, useFetched } from "../api";
import { gameName, listed } from "../i18n";
import { Button, Field, Notice, Select, Spinner, Switch, toast } from "../ui";
import { t } from "./page-phrases";

interface FieldProps {
  label: string;
  control: OptionControl;
  value: string;
  onChange: (value: string) => void;
}

function OptionField({ label, control, value, onChange }: FieldProps) {
  switch (control.type) {
    case "check":
      return <Switch label={label} value={value === "true"} onChange={(on) => onChange(String(on))} />;
    case "combo":
      return (
        <Select {...{ label, value, onChange }} options={control.choices.map((value) => ({ value, label: value }))} />
      );
    case "spin":
      return (
        <Field label={label} hint={`${control.min} – ${control.max}`}>
          {(id) => (
            <input
              {...{ id, value }}
              class="input"
              type="number"
              onInput={(event) => onChange(event.currentTarget.value)}
            />
          )}
        </Field>
      );
  }
}

const valueNow = (option: EngineOption) => option.value ?? option.default;

function Form({ first }: { first: EngineView }) {
  const [engine, setEngine] = useState(first);
  const [edits, setEdits] = useState(new Map<string, string>());
  const [saving, setSaving] = useState(false);
  const [error, setError] = useState<unknown>();
  const open = engine.options.filter(({ control }) => control);
  const guarded = engine.options.filter(({ control }) => !control);
  const wanted = (option: EngineOption) => edits.get(option.name) ?? valueNow(option);
  const changed = open.filter((option) => wanted(option) !== valueNow(option));

  const save = async (options: readonly EngineOption[], valueFor: (option: EngineOption) => string) => {
    const entries = options.map((option) => {
      const value = valueFor(option);
      return [option.name, value === option.default || value === "" ? null : value];
    });
    setSaving(true);
    setError(undefined);
    try {
      const body = { options: Object.fromEntries(entries) };
      setEngine(await call("PUT /engines/{id}/options", { params: { id: engine.name }, body }));
      setEdits(new Map());
      toast(t("saved"), "success");
    } catch (error) {
      setError(error);
    }
    setSaving(false);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void save(changed, wanted);
  };

  const facts = [engine.title, engine.protocol.toUpperCase(), listed(engine.games.map((game) => gameName(game)))];
  return (
    <form class="stack" onSubmit={submit}>
      <p class="muted small">{facts.filter(Boolean).join(" · ")}</p>
      {engine.options.length === 0 && <p>{t("noOptions")}</p>}
      <fieldset class="engines-options" disabled={saving}>
        {open.map(
          (option) =>
            option.control && (
              <OptionField
                key={option.name}
                label={option.name}
                control={option.control}
                value={wanted(option)}
                onChange={(value) => setEdits(new Map(edits).set(option.name, value))}
              />
            ),
        )}
      </fieldset>
      {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
      {open.length > 0 && (
        <div class="row">
          <Button type="submit" kind="primary" disabled={saving || changed.length === 0}>
            {t("save")}
          </Button>
          <Button
            disabled={saving || open.every(({ value }) => value === null)}
            onClick={() => save(open, (option) => option.default)}
          >
            {t("defaults")}
          </Button>
          {saving && <Spinner />}
        </div>
      )}
      {guarded.length > 0 && (
        <div class="stack small">
          <p class="muted">
            {t("guarded")} <code>chuhe engines options</code>
          </p>
          <ul class="engines-guarded">
            {guarded.map((option) => (
              <li key={option.name}>
                {option.name} {valueNow(option) && <code>{valueNow(option)}</code>}
              </li>
            ))}
          </ul>
        </div>
      )}
    </form>
  );
}

export function EngineOptions({ name }: { name: string }) {
  const { value, error } = useFetched((signal) => call("GET /engines/{id}", { params: { id: name }, signal }), [name]);
  if (error !== undefined) return <Notice tone="error">{errorText(error)}</Notice>;
  return value ? <Form first={value} /> : <Spinner />;
}
