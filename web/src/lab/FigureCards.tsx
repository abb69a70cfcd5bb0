import type { EndingView, Figures, Interval, MeasureView, PieceValueView } from "../api";
import { language, pieceName, term, translate } from "../i18n";
import { ENDINGS, MEASURES } from "./figure-phrases";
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

function measureRow({ name, title, unit, interval }: MeasureView): Row {
  const phrase = MEASURES[name];
  return { title: phrase ? translate(phrase) : title, unit, interval };
}

function endingRow({ name, share }: EndingView): Row {
  return { title: ENDINGS[name]?.() ?? name, unit: "share", interval: share };
}

function pieceRow({ piece, inHand, points }: PieceValueView): Row {
  const row = (name: string): Row => ({
    title: inHand ? t("inHand", { name }) : name,
    unit: "count",
    interval: points,
  });
  if (piece === "prince") return row(term("prince"));
  return row(piece === "crossed soldier" ? t("crossedSoldier") : pieceName({ side: "red", role: piece }));
}

export function FigureCards({ figures }: { figures: Figures }) {
  if (figures.endings.length === 0) return null;
  const measures = figures.measures.filter(({ name }) => !IN_THE_BAR.includes(name));
  return (
    <>
      <section class="card stack">
        <Results figures={figures} />
        <ScoreChart curve={figures.settling} />
      </section>
      {GROUPS.map((group) => (
        <Table key={group} title={t(group)} rows={measures.filter((row) => groupOf(row) === group).map(measureRow)} />
      ))}
      <Table title={t("endings")} rows={figures.endings.map(endingRow)} />
      <Table title={t("pieceValues")} rows={figures.pieceValues.map(pieceRow)} />
    </>
  );
}

function Results({ figures }: { figures: Figures }) {
  const kinds = ["redWins", "draws", "unfinished", "blackWins"] as const;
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
            {t(kind)} <b>{figures[kind]}</b>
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
