import { useState } from "preact/hooks";
import { call, errorText, type SetView, useFetched } from "../api";
import type { PageProps } from "../shell";
import { Button, Notice, Progress, Segmented, Switch } from "../ui";
import { setAddress } from "./addresses";
import { Heading, Loading } from "./Heading";
import { t } from "./phrases";
import { atLastMove, type Printed, Sheets } from "./Sheets";
import { solutionOf } from "./SolutionPanel";
import { SpanFields } from "./SpanFields";
import "./sheets.css";

const PER_PAGE = [4, 6, 9];
const AT_FIRST = 36;
const MOST_PRINTED = 360;

async function onPaper(id: number, signal: AbortSignal): Promise<Printed> {
  const posed = await call("GET /practice/problems/{id}", { params: { id }, signal });
  return posed.goal === "line" ? atLastMove(posed, await solutionOf(id, posed, signal)) : { posed };
}

function Worksheets({ set }: { set: SetView }) {
  const [span, setSpan] = useState({ from: 1, to: Math.min(set.total, AT_FIRST) });
  const [perPage, setPerPage] = useState(6);
  const [withAnswers, setWithAnswers] = useState(true);
  const [share, setShare] = useState(0);
  // An answer that the engine has to find takes a while.
  const [known] = useState(() => new Map<number, Printed>());
  const wanted = set.problems.slice(span.from - 1, span.to);
  const load = async (signal: AbortSignal) => {
    const printed: Printed[] = [];
    for (const { id } of wanted.slice(0, MOST_PRINTED)) {
      const item = known.get(id) ?? (await onPaper(id, signal));
      known.set(id, item);
      if (withAnswers) item.solution ??= await solutionOf(id, item.posed, signal);
      printed.push(withAnswers ? item : { posed: item.posed });
      setShare(printed.length / Math.min(wanted.length, MOST_PRINTED));
    }
    return { span, withAnswers, printed };
  };
  const { value, error } = useFetched(load, [span, withAnswers]);
  const printed = value?.span === span && value.withAnswers === withAnswers ? value.printed : undefined;
  const name = set.name || t("untitled");
  return (
    <div class="page practice-printing">
      <header class="stack">
        <Heading back={setAddress(set.id)} title={name} />
        <div class="row">
          <SpanFields span={span} total={set.total} onChange={setSpan} />
          <Segmented
            label={t("perPage")}
            value={perPage}
            options={PER_PAGE.map((value) => ({ value, label: String(value) }))}
            onChange={setPerPage}
          />
          <Switch label={t("answers")} value={withAnswers} onChange={setWithAnswers} />
          <Button kind="primary" icon="file" disabled={!printed} onClick={() => print()}>
            {t("print")}
          </Button>
        </div>
        {wanted.length > MOST_PRINTED && <Notice tone="warning">{t("mostPrinted", { most: MOST_PRINTED })}</Notice>}
        {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
        {!printed && error === undefined && <Progress value={share} label={t("preparing")} />}
      </header>
      {printed && <Sheets {...{ name, printed, perPage }} />}
    </div>
  );
}

export function SheetsPage({ params: { id = "" } }: PageProps) {
  const { value: set, error } = useFetched((signal) => call("GET /practice/sets/{id}", { params: { id }, signal }), []);
  return set ? <Worksheets set={set} /> : <Loading error={error} />;
}
