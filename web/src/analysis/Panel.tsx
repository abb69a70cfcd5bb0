import { useEffect, useRef } from "preact/hooks";
import type { PositionAnswer } from "../api/generated/analysis";
import { EndingLine } from "../endings/EndingLine";
import { EndingTab } from "../endings/EndingTab";
import { t as endings } from "../endings/phrases";
import { allVariants } from "../games";
import { MoreGamesButton } from "../games/GameChoice";
import { gameName, term } from "../i18n";
import { Explorer } from "../library";
import { OpeningLine } from "../openings";
import { BookPane, OpenBookButton } from "../openings/BookPane";
import { navigate } from "../shell";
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

const TABS = ["moves", "review", "openings"] as const;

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
      <MoreGamesButton value={study.origin.variant} onChange={(variant) => navigate(newBoardLink(variant))} />
    </div>
  );
}

function Openings({ desk: { study, hovered } }: { desk: Desk }) {
  const { fen } = study.node.value.board;
  // A row that goes away under the pointer never hears that the pointer left.
  useEffect(() => setting(hovered, undefined), [fen]);
  return (
    <div class="panel-scroll">
      <BookPane {...study.origin} fen={fen} onMove={study.play} />
      <Explorer {...study.origin} fen={fen} onMove={study.play} onHover={bound(hovered).onChange} />
      <OpenBookButton variant={study.origin.variant} />
    </div>
  );
}

/** The last name stays until the next position's comes, so that it does not flicker. */
function OpeningName({ position }: { position?: PositionAnswer }) {
  const code = useRef(position?.ecco);
  if (position) code.current = position.ecco;
  return <OpeningLine code={code.current} />;
}

export function Panel({ desk, position }: { desk: Desk; position?: PositionAnswer }) {
  const { study, engine, reviewer, retry, tab, tables, hovered } = desk;
  if (retry.active.value || study.veiled.value) return null;
  const hasEnding = tables.apply.value || tab.value === "ending";
  const choose = (name: TabName) => {
    tab.value = name;
    if (name === "review") showReview(desk);
  };
  return (
    <>
      {!position?.explanation && <EngineBox {...{ study, engine }} />}
      <EndingLine tables={tables} variant={study.origin.variant} />
      <Tabs
        label={t("moves")}
        tabs={[
          ...TABS.map((value) => ({ value, label: t(value) })),
          ...(hasEnding ? [{ value: "ending" as const, label: endings("ending") }] : []),
        ]}
        value={tab.value}
        onChange={choose}
      >
        {tab.value === "moves" && (
          <>
            <MoveList study={study}>
              <Welcome desk={desk} />
            </MoveList>
            <OpeningName position={position} />
            <Fork study={study} />
            <MoveTools study={study} commenting={desk.commenting} />
          </>
        )}
        {tab.value === "review" && <ReviewTab {...{ study, reviewer, retry }} />}
        {tab.value === "openings" && (
          <>
            <Openings desk={desk} />
            <OpeningName position={position} />
          </>
        )}
        {tab.value === "ending" && (
          <div class="panel-scroll">
            <EndingTab {...{ study, tables }} onHover={bound(hovered).onChange} />
          </div>
        )}
      </Tabs>
      <Graph {...{ study, reviewer }} />
    </>
  );
}
