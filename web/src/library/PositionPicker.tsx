import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameOfFen } from "../analysis/records/guessing";
import { call, errorText, showError } from "../api";
import type { PositionAnswer } from "../api/generated/analysis";
import { Board } from "../board";
import { moveText, term } from "../i18n";
import { opposite, type Side } from "../types";
import { Button, Dialog, IconButton, LinkButton, TextField, useShortcuts, Waiting, word } from "../ui";
import { Formations } from "./Formations";
import { t } from "./phrases";
import { type Place, withoutBlanks } from "./search";

export const describe = (place: Place, signal?: AbortSignal) => call("POST /position", { body: place, signal });

function FenDialog({ place, onChange, onClose }: Pick<PickerProps, "place" | "onChange"> & { onClose: () => void }) {
  const [fen, setFen] = useState("");
  const [error, setError] = useState<string>();
  const submit = async (event: Event) => {
    event.preventDefault();
    let next = { ...place, fen, moves: [] };
    try {
      const variant = await gameOfFen(fen, place.variant);
      if (!variant) return;
      if (variant !== place.variant) next = { ...next, variant, rules: "" };
      await describe(next);
      onChange(next);
      onClose();
    } catch (refusal) {
      setError(errorText(refusal, next.variant));
    }
  };
  return (
    <Dialog title={t("fen")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField label="FEN" monospace value={fen} error={error} onChange={setFen} />
        <Button kind="primary" type="submit" icon="search">
          {t("search")}
        </Button>
      </form>
    </Dialog>
  );
}

interface PickerProps {
  place: Place;
  /** What the server says of `place`, or of the place before while `stale`. */
  position: PositionAnswer;
  stale: boolean;
  /** The place that the server has yet to describe. */
  awaited?: Place;
  arrow?: string;
  /** The side at the bottom, at first. */
  facing: Side;
  onChange: (place: Place) => void;
  children: ComponentChildren;
}

/** A board on which the position to search for is played out. */
export function PositionPicker({ place, position, stale, awaited, arrow, facing, onChange, children }: PickerProps) {
  const [orientation, setOrientation] = useState(facing);
  const [pasting, setPasting] = useState(false);
  const { variant, rules, moves } = place;
  const { pass } = position;
  const play = (move: string) => ({ ...place, moves: [...moves, move] });
  const pendingMove = awaited?.moves.length === moves.length + 1 ? awaited.moves.at(-1) : undefined;
  const keep = (plies: number) => onChange({ ...place, moves: moves.slice(0, plies) });
  const flip = () => setOrientation(opposite(orientation));
  useShortcuts({ ArrowLeft: () => keep(-1), f: flip });
  const analysis = new URLSearchParams(withoutBlanks({ ...place, moves: moves.join(","), side: orientation }));
  return (
    <section class="library-position" aria-label={t("explorer")}>
      <Board
        {...{ variant, rules, orientation }}
        fen={position.fen}
        royals={position.royals}
        check={position.check}
        lastMove={position.steps.at(-1)?.move}
        movable={stale ? "none" : "both"}
        pendingMove={position.legal.find((move) => move === pendingMove) ?? null}
        legalMoves={position.legal}
        arrows={arrow && arrow !== pass?.move ? [{ move: arrow, brush: "blue" }] : []}
        onMove={(move) => onChange(play(move))}
        onIllegalMove={(move) => describe(play(move)).catch((error: unknown) => showError(error, variant))}
      />
      <div class="card library-panel">
        {awaited && <Waiting />}
        <div class="toolbar">
          <IconButton icon="first" label={word("firstMove")} disabled={moves.length === 0} onClick={() => keep(0)} />
          <IconButton
            icon="previous"
            label={word("previousMove")}
            disabled={moves.length === 0}
            onClick={() => keep(-1)}
          />
          {pass && (
            <Button kind="quiet" size="small" disabled={stale} onClick={() => onChange(play(pass.move))}>
              {term("pass")}
            </Button>
          )}
          <IconButton icon="flip" label={term("flipBoard")} onClick={flip} />
          <IconButton icon="edit" label={t("fen")} onClick={() => setPasting(true)} />
          <LinkButton kind="quiet" icon="analysis" class="icon-button" href={`/analysis?${analysis}`}>
            <span class="visually-hidden">{term("analysis")}</span>
          </LinkButton>
        </div>
        <p class="library-line small">
          {position.steps.length === 0 && <span class="muted">{t("playToSearch")}</span>}
          {position.steps.map(({ text, board }, ply) => (
            <button key={board.fen} type="button" onClick={() => keep(ply + 1)}>
              {board.turn === "black" && <span class="muted">{board.moveNumber}. </span>}
              {moveText(text, variant)}
            </button>
          ))}
        </p>
        {moves.length === 0 && (
          <Formations variant={variant} fen={position.fen} onChange={(fen) => onChange({ ...place, fen })} />
        )}
        {children}
      </div>
      {pasting && <FenDialog {...{ place, onChange }} onClose={() => setPasting(false)} />}
    </section>
  );
}
