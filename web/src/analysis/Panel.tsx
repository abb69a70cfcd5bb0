import { useEffect } from "preact/hooks";
import type { PositionAnswer } from "../api/generated/analysis";
import { allVariants } from "../games";
import { gameName, term } from "../i18n";
import { Explorer } from "../library";
import { Button, LinkButton, Tabs } from "../ui";
import { bound, type Desk, setting, showReview, type TabName } from "./desk";
import { EngineBox } from "./engine/EngineBox";
import { editorLink, newBoardLink } from "./links";
import { MoveList } from "./moves/MoveList";
import { Fork, MoveTools } from "./moves/MoveTools";
import { t } from "./phrases";
import { t as records } from "./records/phrases";
import { Graph } from "./review/Graph";
import { ReviewTab } from "./review/ReviewTab";

const TABS: readonly TabName[] = ["moves", "review", "openings"];

/** What an empty board offers. */
function Welcome({ desk: { study, dialog } }: { desk: Desk }) {
  const others = allVariants().filter((variant) => variant !== study.origin.variant);
  return (
    <div class="analysis-hint stack">
      <p>{t("emptyBoard")}</p>
      <Button icon="upload" onClick={setting(dialog, "open")}>
        {records("openRecord")}
      </Button>
      <LinkButton icon="edit" href={editorLink(study)}>
        {term("editPosition")}
      </LinkButton>
      {others.map((variant) => (
        <LinkButton key={variant} icon="piece" href={newBoardLink(variant)}>
          {gameName(variant)}
        </LinkButton>
      ))}
    </div>
  );
}

function Openings({ desk: { study, hovered } }: { desk: Desk }) {
  const { fen } = study.node.value.board;
  // A row that goes away under the pointer never hears that the pointer left.
  useEffect(() => setting(hovered, undefined), [fen]);
  return (
    <div class="panel-scroll">
      <Explorer {...study.origin} fen={fen} onMove={study.play} onHover={bound(hovered).onChange} />
    </div>
  );
}

export function Panel({ desk, position }: { desk: Desk; position?: PositionAnswer }) {
  const { study, engine, reviewer, retry, tab } = desk;
  if (retry.active.value) return null;
  const choose = (name: TabName) => {
    tab.value = name;
    if (name === "review") showReview(desk);
  };
  return (
    <>
      {!position?.explanation && <EngineBox {...{ study, engine }} />}
      <Tabs
        label={t("moves")}
        tabs={TABS.map((value) => ({ value, label: t(value) }))}
        value={tab.value}
        onChange={choose}
      >
        {tab.value === "moves" && (
          <>
            <MoveList study={study}>
              <Welcome desk={desk} />
            </MoveList>
            <Fork study={study} />
            <MoveTools study={study} commenting={desk.commenting} />
          </>
        )}
        {tab.value === "review" && <ReviewTab {...{ study, reviewer, retry }} />}
        {tab.value === "openings" && <Openings desk={desk} />}
      </Tabs>
      <Graph {...{ study, reviewer }} />
    </>
  );
}
