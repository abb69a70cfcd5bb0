import { useEffect, useMemo, useState } from "preact/hooks";
import { errorText, request, useFetched } from "../../api";
import { chosenLook } from "../../board";
import { notationFor, term } from "../../i18n";
import { settings, storedChoice } from "../../settings";
import {
  Button,
  copyText,
  Dialog,
  LinkButton,
  Notice,
  Segmented,
  Select,
  Spinner,
  Tabs,
  TextField,
  word,
} from "../../ui";
import { bound } from "../desk";
import { NOTATIONS, PROGRAMS } from "../notations";
import type { Study } from "../study";
import { continuation, movesOf } from "../tree";
import { fileName, textOf, writeRecord } from "./exporting";
import { LinkPane } from "./LinkPane";
import { loss, t } from "./phrases";

const FORMATS = { pgn: "PGN", xqf: "XQF", dhtmlxq: "DhtmlXQ", json: "JSON" };
const ENCODINGS = { "utf-8": "UTF-8", gbk: "GBK", big5: "Big5" };
const XIANGQI_ONLY = ["xqf", "dhtmlxq"];
const PICTURES = { png: "PNG", svg: "SVG", gif: "GIF" };
const PREVIEW_CHARACTERS = 20_000;

const tab = storedChoice("analysis.share", ["link", "record", "picture"]);

function optionsOf<Key extends string>(labels: Partial<Record<Key, string>>) {
  return Object.entries(labels).map(([value, label]) => ({ value: value as Key, label: String(label) }));
}

function useObjectUrl(blob: Blob | undefined): string | undefined {
  const url = useMemo(() => blob && URL.createObjectURL(blob), [blob]);
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return url;
}

function Download({ url, name }: { url: string | undefined; name: string }) {
  const look = { kind: "primary", icon: "download", children: t("download") } as const;
  return url ? <LinkButton {...look} href={url} download={name} /> : <Button {...look} disabled />;
}

function RecordPane({ study }: { study: Study }) {
  const [format, setFormat] = useState<keyof typeof FORMATS>("pgn");
  const [notation, setNotation] = useState(notationFor(study.origin.variant));
  const [chosenEncoding, setEncoding] = useState<keyof typeof ENCODINGS>("utf-8");
  const encoding = format === "pgn" || format === "dhtmlxq" ? chosenEncoding : undefined;
  const programs = { "": t("anyProgram"), ...PROGRAMS[study.origin.variant] };
  const [chosenProgram, setProgram] = useState("");
  const program = format === "pgn" && chosenProgram ? chosenProgram : undefined;
  const key = `${format} ${notation} ${encoding} ${program}`;
  const { value, error } = useFetched(
    async (signal) => {
      const file = await writeRecord(study, { format, notation, encoding, program }, signal);
      const text = format === "xqf" ? undefined : textOf(file, encoding);
      return { ...file, key, text, blob: new Blob([Uint8Array.from(file.bytes)]) };
    },
    [key],
  );
  const file = value?.key === key ? value : undefined;
  const url = useObjectUrl(file?.blob);
  const fits = ({ value }: { value: string }) => study.origin.variant === "xiangqi" || !XIANGQI_ONLY.includes(value);
  const [formats, notations] = [optionsOf(FORMATS).filter(fits), optionsOf(NOTATIONS[study.origin.variant])];
  return (
    <>
      <Segmented label={t("format")} hideLabel options={formats} value={format} onChange={setFormat} />
      {format === "pgn" && Object.keys(programs).length > 1 && (
        <Select
          label={t("program")}
          options={optionsOf<string>(programs)}
          value={chosenProgram}
          onChange={setProgram}
        />
      )}
      {encoding && (
        <div class="analysis-choices">
          {format === "pgn" && !program && (
            <Select label={t("notation")} options={notations} value={notation} onChange={setNotation} />
          )}
          <Select label={t("encoding")} options={optionsOf(ENCODINGS)} value={encoding} onChange={setEncoding} />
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
      {format !== "xqf" && (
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

function PicturePane({ study }: { study: Study }) {
  const [format, setFormat] = useState<keyof typeof PICTURES>("png");
  const { value, error } = useFetched(
    async (signal) => {
      const ahead = format === "gif" ? movesOf(continuation(study.tree.value, study.cursor.value)) : [];
      const wish = {
        ...study.origin,
        format,
        moves: [...study.moves.value, ...ahead],
        orientation: study.orientation.value,
        ...chosenLook(),
        coordinates: settings.coordinates.value ? notationFor(study.origin.variant) : "none",
      };
      return { format, blob: await (await request("POST", "/api/picture", wish, signal)).blob() };
    },
    [format],
  );
  const url = useObjectUrl(value?.format === format ? value.blob : undefined);
  return (
    <>
      <Segmented
        label={t("format")}
        hideLabel
        hint={t(format === "gif" ? "wholeLine" : "thisPosition")}
        options={optionsOf(PICTURES)}
        value={format}
        onChange={setFormat}
      />
      <div class="analysis-picture">
        {url && <img src={url} alt={t("picture")} />}
        {!url && (error ? <Notice tone="error">{errorText(error)}</Notice> : <Spinner />)}
      </div>
      <Download url={url} name={fileName(study, format)} />
    </>
  );
}

export function ShareDialog({ study, onClose }: { study: Study; onClose: () => void }) {
  const tabs = [
    { value: "link", label: t("link"), icon: "link" },
    { value: "record", label: t("record"), icon: "file" },
    { value: "picture", label: t("picture"), icon: "image" },
  ] as const;
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <div class="analysis-share">
        <Tabs label={t("share")} tabs={tabs} {...bound(tab)}>
          {tab.value === "link" && <LinkPane study={study} />}
          {tab.value === "record" && <RecordPane study={study} />}
          {tab.value === "picture" && <PicturePane study={study} />}
        </Tabs>
      </div>
    </Dialog>
  );
}
