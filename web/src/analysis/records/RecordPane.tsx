import { useState } from "preact/hooks";
import { errorText, useFetched } from "../../api";
import { gameOf } from "../../games";
import { notationFor, term } from "../../i18n";
import { Button, copyText, Notice, Segmented, Select, TextField, word } from "../../ui";
import type { Study } from "../study";
import { Download, useObjectUrl } from "./Download";
import { fileName, textOf, writeRecord } from "./exporting";
import { loss, t } from "./phrases";

const PREVIEW_CHARACTERS = 20_000;

export function RecordPane({ study }: { study: Study }) {
  const { formats, notations } = gameOf(study.origin.variant);
  const [format, setFormat] = useState(formats[0]?.value ?? "");
  const { isText, takesNotation, encodings = [], programs = [] } = formats.find(({ value }) => value === format) ?? {};
  const [notation, setNotation] = useState(notationFor(study.origin.variant).name);
  const [chosenEncoding, setEncoding] = useState("");
  const encoding = (encodings.find(({ value }) => value === chosenEncoding) ?? encodings[0])?.value;
  const [chosenProgram, setProgram] = useState("");
  const program = programs.find(({ value }) => value === chosenProgram)?.value;
  const key = `${format} ${notation} ${encoding} ${program}`;
  const { value, error } = useFetched(
    async (signal) => {
      const file = await writeRecord(study, { format, notation, encoding, program }, signal);
      const text = isText ? textOf(file, encoding) : undefined;
      return { ...file, key, text, blob: new Blob([Uint8Array.from(file.bytes)]) };
    },
    [key],
  );
  const file = value?.key === key ? value : undefined;
  const url = useObjectUrl(file?.blob);
  return (
    <>
      <Segmented label={t("format")} hideLabel options={formats} value={format} onChange={setFormat} />
      {programs.length > 0 && (
        <Select
          label={t("program")}
          options={[{ value: "", label: t("anyProgram") }, ...programs]}
          value={chosenProgram}
          onChange={setProgram}
        />
      )}
      {encoding && (
        <div class="analysis-choices">
          {takesNotation && !program && (
            <Select
              label={t("notation")}
              options={notations.map(({ name, example }) => ({ value: name, label: example }))}
              value={notation}
              onChange={setNotation}
            />
          )}
          <Select label={t("encoding")} options={encodings} value={encoding} onChange={setEncoding} />
        </div>
      )}
      {!file && error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
      {file && file.losses.length > 0 && (
        <Notice tone="warning">
          {t("losses")}
          <p class="muted small">
            {file.losses.map(({ kind, subject }) => (kind === "other" ? subject : loss(kind, { subject }))).join(" ")}
          </p>
        </Notice>
      )}
      {isText && (
        <TextField
          label={term("record")}
          hideLabel
          readOnly
          monospace
          rows={8}
          value={file?.text?.slice(0, PREVIEW_CHARACTERS) ?? ""}
          onChange={() => {}}
        />
      )}
      <div class="analysis-choices">
        <Button icon="copy" disabled={!file?.text} onClick={() => copyText(file?.text ?? "")}>
          {word("copy")}
        </Button>
        <Download url={url} name={fileName(study, file?.extension ?? "")} />
      </div>
    </>
  );
}
