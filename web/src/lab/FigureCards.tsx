import type { EndingView, Figures, Interval, MeasureView, PieceValueView, Variant } from "../api";
import { inkedSide } from "../games";
import { language, pieceName, sideName, term, translate } from "../i18n";
import { resultText } from "../referee";
import { t } from "./phrases";
import { ScoreChart } from "./ScoreChart";

type Unit = MeasureView["unit"];

interface Row {
  title: string;
  unit: Unit;
  interval: Interval | null;
}

const FORMATS: Record<Unit, Intl.NumberFormatOptions> = {
  share: { style: "percent", minimumFractionDigits: 1 },
  plies: { minimumFractionDigits: 1, maximumFractionDigits: 1 },
  count: { minimumFractionDigits: 2, maximumFractionDigits: 2 },
  elo: { maximumFractionDigits: 0, signDisplay: "exceptZero" },
};

/** The results bar already gives these. */
const IN_THE_BAR = ["red_wins", "black_wins"];

const GROUPS = ["measures", "swings", "royals"] as const;

function groupOf({ name }: MeasureView): (typeof GROUPS)[number] {
  if (/lead|comeback|decided/.test(name)) return "swings";
  return /royal|general|prince|push_back/.test(name) ? "royals" : "measures";
}

function measureRow({ titles, unit, interval }: MeasureView): Row {
  return { title: translate(titles), unit, interval };
}

function endingRow({ titles, share }: EndingView): Row {
  return { title: translate(titles), unit: "share", interval: share };
}

function pieceRow({ piece, inHand, points }: PieceValueView, variant: Variant): Row {
  const row = (name: string): Row => ({
    title: inHand ? t("inHand", { name }) : name,
    unit: "count",
    interval: points,
  });
  if (piece === "prince") return row(term("prince"));
  return row(piece === "crossed soldier" ? t("crossedSoldier") : pieceName({ side: "red", role: piece }, variant));
}

export function FigureCards({ figures, variant }: { figures: Figures; variant: Variant }) {
  if (figures.endings.length === 0) return null;
  const side = sideName("red", variant);
  const measures = figures.measures.filter(({ name }) => !IN_THE_BAR.includes(name));
  return (
    <>
      <section class="card stack" data-inked={inkedSide(variant)}>
        <Results variant={variant} figures={figures} />
        <ScoreChart side={side} curve={figures.settling} />
      </section>
      {GROUPS.map((group) => (
        <Table key={group} title={t(group)} rows={measures.filter((row) => groupOf(row) === group).map(measureRow)} />
      ))}
      <Table title={t("endings")} rows={figures.endings.map(endingRow)} />
      <Table title={t("pieceValues")} rows={figures.pieceValues.map((row) => pieceRow(row, variant))} />
    </>
  );
}

function Results({ figures, variant }: { figures: Figures; variant: Variant }) {
  const kinds = ["redWins", "draws", "unfinished", "blackWins"] as const;
  const labels = {
    redWins: resultText({ result: "1-0" }, variant),
    draws: t("draws"),
    unfinished: t("unfinished"),
    blackWins: resultText({ result: "0-1" }, variant),
  };
  return (
    <>
      <div class="lab-results">
        {kinds.map((kind) => (
          <span key={kind} data-kind={kind} style={{ flex: `${figures[kind]}` }} />
        ))}
      </div>
      <p class="lab-legend numeric">
        {kinds.map((kind) => (
          <span key={kind} data-kind={kind}>
            {labels[kind]} <b>{figures[kind]}</b>
          </span>
        ))}
      </p>
    </>
  );
}

function Table({ title, rows }: { title: string; rows: Row[] }) {
  if (rows.length === 0) return null;
  return (
    <section class="card">
      <table class="table lab-table numeric">
        <thead>
          <tr>
            <th colSpan={2}>
              <h3>{title}</h3>
            </th>
            <th>{t("interval")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <TableRow key={row.title} {...row} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function TableRow({ title, unit, interval }: Row) {
  const write = (value: number) => value.toLocaleString(language.value, FORMATS[unit]);
  return (
    <tr>
      <td>{title}</td>
      <td>
        <b>{interval?.value == null ? "–" : write(interval.value)}</b>
      </td>
      <td class="muted">{interval && `${write(interval.low ?? -Infinity)} … ${write(interval.high ?? Infinity)}`}</td>
    </tr>
  );
}
