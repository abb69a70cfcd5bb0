import { useEffect, useMemo, useState } from "preact/hooks";
import { errorText } from "../api";
import { type PageProps, replaceAddress } from "../shell";
import { Dialog, Notice, Spinner, Tabs } from "../ui";
import { BoardPanel } from "./BoardPanel";
import { Bench, type PanelProps } from "./bench";
import { Chooser } from "./Chooser";
import { draft } from "./draft";
import { FileEditor } from "./FileEditor";
import { textAt } from "./opening";
import { PiecesPanel } from "./PiecesPanel";
import { t } from "./phrases";
import { Entry, Settings } from "./Settings";
import { Status } from "./Status";
import { Toolbar } from "./Toolbar";
import { title } from "./title";
import { ZonesPanel } from "./ZonesPanel";
import "./workshop.css";
import "./boards.css";
import "./file.css";

function RulesPanel({ bench, design }: PanelProps) {
  return (
    <div class="workshop-form">
      <Entry label={t("gameName")} value={design.title} onChange={(title) => bench.edit({ type: "title", title })} />
      <Settings bench={bench} settings={design.rules} />
    </div>
  );
}

const PANELS = { pieces: PiecesPanel, board: BoardPanel, zones: ZonesPanel, rules: RulesPanel };
type Panel = keyof typeof PANELS;

function Controls({ bench }: { bench: Bench }) {
  const [panel, setPanel] = useState<Panel>("pieces");
  const [view, design] = [bench.view.value, bench.design.value];
  const Shown = PANELS[panel];
  const tabs = (Object.keys(PANELS) as Panel[]).map((value) => ({ value, label: t(value) }));
  if (!design) return <section class="card">{view ? <p class="muted">{t("noDesign")}</p> : <Spinner />}</section>;
  return (
    <section class="card workshop-controls" inert={!view?.design}>
      <Tabs label={title("workshop")} tabs={tabs} value={panel} onChange={setPanel}>
        <Shown bench={bench} design={design} />
      </Tabs>
    </section>
  );
}

export function WorkshopPage({ query }: PageProps) {
  const bench = useMemo(() => new Bench(), []);
  const [isChoosing, setChoosing] = useState(false);
  const [opening, setOpening] = useState(() => textAt(query));
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => bench.open(), []);
  useEffect(() => {
    const open = async (text: string) => {
      await bench.replace(text);
      replaceAddress("/workshop");
    };
    opening
      ?.then(open)
      .catch(setFailure)
      .finally(() => setOpening(undefined));
  }, []);
  const choose = async (text: string) => {
    setChoosing(false);
    setFailure(undefined);
    await bench.replace(text);
  };
  const hasDraft = Boolean(draft.value) && !opening;
  return (
    <div class="page workshop">
      <header class="workshop-head">
        <h1>
          {title("workshop")} {hasDraft && <span class="muted">{bench.design.value?.title}</span>}
        </h1>
        {hasDraft ? <Toolbar bench={bench} onNew={() => setChoosing(true)} /> : <p class="muted">{t("purpose")}</p>}
      </header>
      {failure !== undefined && <Notice tone="error">{errorText(failure)}</Notice>}
      {opening && <Spinner />}
      {!draft.value && !opening && (
        <section class="card">
          <Chooser onChoose={choose} />
        </section>
      )}
      {hasDraft && (
        <div class="workshop-layout">
          <Controls bench={bench} />
          <div class="workshop-side">
            <FileEditor bench={bench} />
            <Status bench={bench} />
          </div>
        </div>
      )}
      {isChoosing && (
        <Dialog title={t("newGame")} onClose={() => setChoosing(false)}>
          <Chooser onChoose={choose} />
        </Dialog>
      )}
    </div>
  );
}
