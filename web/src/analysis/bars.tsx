import type { PositionAnswer } from "../api/generated/analysis";
import { gameOf } from "../games";
import { gameName, term } from "../i18n";
import { navigate } from "../shell";
import { SIDES } from "../types";
import { Button, IconButton, SideDot, word } from "../ui";
import { type Desk, setting } from "./desk";
import { editorLink } from "./links";
import { t } from "./phrases";
import { t as records } from "./records/phrases";
import { shownName } from "./records/played";
import { t as saving } from "./saving/phrases";
import { ROOT } from "./tree";

/** Whose game it is, and the ways in and out. */
export function TitleBar({ desk: { study, saver, dialog, arrival } }: { desk: Desk }) {
  const [red, black, title] = [shownName(study, "red"), shownName(study, "black"), study.tag("Title")];
  const result = study.tag("Result").replaceAll("1/2", "½");
  const facts = [result, (red || black) && title, study.tag("Event"), study.tag("Date")].filter(Boolean);
  const state = study.saving.value ? "saving" : study.unsaved.value && "unsaved";
  const { points } = study.node.value.board;
  const score = points && SIDES.map((side, index) => `${study.sideName(side)} ${points[index]}`).join(" – ");
  const games = arrival?.collection.games.length ?? 0;
  return (
    <div class="analysis-title" data-named={Boolean(red || black || title)}>
      <button type="button" title={records("details")} onClick={setting(dialog, "details")}>
        <strong>
          {red || black ? (
            <>
              <SideDot side="red" />
              <bdi>{red || study.sideName("red")}</bdi>
              <SideDot side="black" />
              <bdi>{black || study.sideName("black")}</bdi>
            </>
          ) : (
            <bdi>{title || term("analysis")}</bdi>
          )}
        </strong>
        <small>
          {state && <b>{`${saving(state)} · `}</b>}
          {[score, facts.join(" · ") || gameName(study.origin.variant)].filter(Boolean).join(" · ")}
        </small>
      </button>
      {games > 1 && (
        <IconButton
          icon="library"
          label={records("gamesInFile", { count: games })}
          onClick={setting(dialog, "games")}
        />
      )}
      <IconButton icon="save" label={saving("save")} onClick={saver.save} />
      <IconButton icon="edit" label={term("editPosition")} onClick={() => navigate(editorLink(study))} />
      <IconButton class="analysis-worded" icon="upload" label={records("open")} onClick={setting(dialog, "open")}>
        <span>{records("open")}</span>
      </IconButton>
      <IconButton class="analysis-worded" icon="link" label={records("share")} onClick={setting(dialog, "share")}>
        <span>{records("shareShort")}</span>
      </IconButton>
    </div>
  );
}

export function Controls({ desk: { study, dialog, retry }, position }: { desk: Desk; position?: PositionAnswer }) {
  const pass = !retry.active.value || retry.isSeeking.value ? position?.pass : undefined;
  const locked = retry.active.value;
  // Not `disabled`: a button that became so under the keyboard's focus would drop it.
  const backwards = { disabled: locked, "aria-disabled": study.cursor.value === ROOT };
  const forwards = { disabled: locked || study.veiled.value, "aria-disabled": study.node.value.children.length === 0 };
  return (
    <div class="toolbar analysis-controls">
      <IconButton icon="flip" label={term("flipBoard")} onClick={study.flip} />
      <IconButton icon="first" label={word("firstMove")} onClick={study.first} {...backwards} />
      <IconButton icon="previous" label={word("previousMove")} onClick={study.back} {...backwards} />
      <IconButton icon="next" label={word("nextMove")} onClick={study.forward} {...forwards} />
      <IconButton icon="last" label={word("lastMove")} onClick={study.last} {...forwards} />
      {gameOf(study.origin.variant).passes && (
        <Button
          kind="quiet"
          class="analysis-pass"
          aria-disabled={!pass}
          onClick={() => pass && (locked ? retry.attempt : study.play)(pass.move)}
        >
          {term("pass")}
        </Button>
      )}
      <IconButton icon="more" label={t("menu")} onClick={setting(dialog, "menu")} />
    </div>
  );
}
