import { useEffect, useState } from "preact/hooks";
import { ApiFailure, errorText, type Fault, showError, useFetched } from "../../api";
import { Board, formatFen, type Mark, parseFen, type Setup, withRightsRenewed } from "../../board";
import { gameOf } from "../../games";
import { GameChoice } from "../../games/GameChoice";
import { sideName, term } from "../../i18n";
import { faultText, outcomeText, RuleSwitches } from "../../referee";
import { address, type PageProps, publicLink, replaceAddress } from "../../shell";
import { opposite, SIDES, type Side, type Variant } from "../../types";
import { Button, copyText, GameLayout, IconButton, LinkButton, Notice, Segmented, useShortcuts } from "../../ui";
import { playLink, positionLink } from "../links";
import { t as page } from "../phrases";
import { CopyField } from "../records/CopyField";
import { gameOfFen } from "../records/guessing";
import { originIn } from "../sources";
import { describe, type Origin } from "../study";
import { t } from "./phrases";
import { cleared, mirrored, withSidesSwapped } from "./transforms";
import { useUndoable } from "./useUndoable";
import "./editor.css";

const SETTLE_MS = 350;

/** The server's judgement of a set-up. A refusal is an answer too. */
async function judge(origin: Origin, signal: AbortSignal) {
  try {
    return { origin, position: await describe(origin, [], 0, signal) };
  } catch (error) {
    return { origin, error, faults: error instanceof ApiFailure ? error.faults : undefined };
  }
}

function Faults({ faults, variant }: { faults: Fault[]; variant: Variant }) {
  return (
    <Notice tone="error">
      <strong>{t("impossible")}</strong>
      <ul class="editor-faults">
        {faults.map((fault) => (
          <li key={JSON.stringify(fault)}>{faultText(fault, variant)}</li>
        ))}
      </ul>
    </Notice>
  );
}

export function EditorPage({ query }: PageProps) {
  const {
    value: origin,
    set: setOrigin,
    undo,
    canUndo,
  } = useUndoable<Origin>(() => {
    const given = originIn(query);
    const { variant, fen } = gameOf(given.variant);
    return { ...given, variant, fen: given.fen || fen };
  });
  const [orientation, setOrientation] = useState<Side>(query.get("side") === "black" ? "black" : "red");
  const { variant, rules, fen } = origin;
  const setup = parseFen(fen, variant);

  const setFen = (fen: string) => setOrigin({ ...origin, fen });
  const change = (next: Setup) => setFen(formatFen(withRightsRenewed(next, variant), variant));
  const changeGame = (next: Variant) => {
    const isPortable = !gameOf(variant).file && !gameOf(next).file;
    const start = fen === gameOf(variant).fen || !isPortable ? gameOf(next).fen : undefined;
    setOrigin({ variant: next, rules: "", fen: start ?? formatFen(setup, next) });
  };
  const guessGame = async ({ inputType, target }: InputEvent) => {
    if (inputType !== "insertFromPaste" || !(target instanceof HTMLInputElement)) return;
    const pasted = target.value;
    const guess = await gameOfFen(pasted, variant);
    if (guess && guess !== variant && target.value === pasted) {
      setOrigin({ variant: guess, rules: "", fen: pasted }, "typing");
    }
  };
  const flip = () => setOrientation(opposite(orientation));
  useShortcuts({ f: flip, z: undo });

  // An empty FEN would mean the starting position, which is not what the board shows.
  const asked = { ...origin, fen: fen.trim() || formatFen(setup, variant, false) };
  const verdict = useFetched((signal) => judge(asked, signal).then((found) => ({ ...found, origin })), [origin]).value;
  const position = verdict?.position;
  const playable = verdict?.origin === origin && position && { variant, rules, fen: position.fen };
  const marks = verdict?.faults?.flatMap((fault): Mark[] =>
    "point" in fault && fault.point ? [{ point: fault.point, brush: "red" }] : [],
  );

  const link = positionLink("/editor", origin, orientation);
  useEffect(() => {
    const timer = setTimeout(() => address.peek().pathname === "/editor" && replaceAddress(link), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [link]);

  const analyse = { kind: "primary", icon: "analysis", children: t("analyse") } as const;
  const play = { icon: "play", children: page("playFromHere") } as const;
  const controls = (
    <div class="editor-exits">
      <IconButton icon="undo" label={page("undo")} aria-disabled={!canUndo} onClick={undo} />
      {playable ? (
        <LinkButton {...analyse} href={positionLink("/analysis", playable, orientation, { variant })} />
      ) : (
        <Button {...analyse} disabled />
      )}
      {playable && !position.explanation ? (
        <LinkButton {...play} href={playLink(playable)} />
      ) : (
        <Button {...play} disabled />
      )}
    </div>
  );

  const status = (
    <div class="editor-status">
      {verdict?.faults && <Faults faults={verdict.faults} variant={variant} />}
      {verdict?.error !== undefined && !verdict.faults && (
        <Notice tone="error">{errorText(verdict.error, variant)}</Notice>
      )}
      {position?.explanation && <Notice tone="warning">{outcomeText(position.explanation.outcome, variant)}</Notice>}
      {position && !position.explanation && (
        <Notice tone="success">{t("legal", { count: position.legal.length })}</Notice>
      )}
    </div>
  );

  return (
    <GameLayout
      board={<Board {...origin} {...{ orientation, marks }} royals={position?.royals} onEdit={setFen} silent />}
      {...{ status, controls }}
    >
      <div class="panel-section stack editor-panel">
        <h1>{term("editPosition")}</h1>
        <GameChoice label={t("game")} value={variant} onChange={changeGame} />
        <Segmented
          label={t("toMove")}
          options={SIDES.map((value) => ({ value, label: sideName(value, variant) }))}
          value={setup.turn}
          onChange={(turn) => change({ ...setup, turn })}
        />
        <div class="analysis-choices">
          <Button size="small" icon="refresh" onClick={() => setFen(gameOf(variant).fen)}>
            {t("start")}
          </Button>
          <Button size="small" icon="trash" onClick={() => change(cleared(setup, variant))}>
            {t("clear")}
          </Button>
          <Button size="small" onClick={() => change(mirrored(setup, variant))}>
            {t("mirror")}
          </Button>
          <Button size="small" onClick={() => change(withSidesSwapped(setup, variant))}>
            {t("swap")}
          </Button>
          <Button size="small" icon="flip" onClick={flip}>
            {term("flipBoard")}
          </Button>
          <Button size="small" icon="link" onClick={() => copyText(publicLink(link))}>
            {t("copyLink")}
          </Button>
        </div>
        <div onInput={(event) => guessGame(event).catch(showError)}>
          <CopyField label="FEN" value={fen} onChange={(fen) => setOrigin({ ...origin, fen }, "typing")} />
        </div>
        <details class="editor-rules" open={rules !== "" || undefined}>
          <summary>{t("switches")}</summary>
          <RuleSwitches variant={variant} value={rules} onChange={(rules) => setOrigin({ ...origin, rules })} />
        </details>
        <p class="muted small">{t("howTo")}</p>
      </div>
    </GameLayout>
  );
}
