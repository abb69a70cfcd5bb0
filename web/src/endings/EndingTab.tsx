import type { Study } from "../analysis/study";
import type { VerdictView } from "../api/generated/endings";
import { moveText } from "../i18n";
import type { Side } from "../types";
import { Badge, Button } from "../ui";
import { Offer } from "./EndingLine";
import { t } from "./phrases";
import type { Tables } from "./tables";

function Result({ verdict: { winner, mateIn: moves, limitComesFirst }, turn }: { verdict: VerdictView; turn: Side }) {
  if (!winner) return <Badge>{t("draw")}</Badge>;
  return (
    <span>
      {limitComesFirst && <span class="muted small">{t("pastLimit")} </span>}
      <Badge tone={winner === turn ? "success" : "error"}>{t(winner === turn ? "winIn" : "lossIn", { moves })}</Badge>
    </span>
  );
}

interface Props {
  study: Study;
  tables: Tables;
  onHover: (move: string | undefined) => void;
}

/** Every legal move with its result. */
export function EndingTab({ study, tables, onHover }: Props) {
  const ending = tables.current.value;
  if (!tables.apply.value) return <p class="ending-notes muted">{t("noVerdict")}</p>;
  if (ending?.state !== "known") return <Offer tables={tables} />;
  const { verdict, line, moves } = ending;
  const leave = () => onHover(undefined);
  return (
    <>
      {verdict.winner && (
        <div class="stack ending-notes">
          {verdict.restsOnBan && <p class="muted small">{t("restsOnBan")}</p>}
          {verdict.limitComesFirst && <p class="muted small">{t("limitFirst")}</p>}
          <Button size="small" onClick={() => study.follow(line)}>
            {t("playOut")}
          </Button>
        </div>
      )}
      <ol class="ending-moves numeric" aria-label={t("ending")}>
        {moves.map(({ move, text, verdict, best }) => (
          <li key={move}>
            <button
              type="button"
              data-move={move}
              data-best={best}
              onClick={() => {
                leave();
                void study.play(move);
              }}
              onPointerEnter={(event) => event.pointerType === "mouse" && onHover(move)}
              onPointerLeave={leave}
              onFocus={() => onHover(move)}
              onBlur={leave}
            >
              {moveText(text, study.origin.variant)}
              <Result verdict={verdict} turn={study.node.value.board.turn} />
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
