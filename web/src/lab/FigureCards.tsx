import type { EndingView, Figures, Interval, MeasureView, PieceValueView, Variant } from "../api";
import { gameOf, inkedSide } from "../games";
import { gameName, language, pieceName, sideName, term, translate } from "../i18n";
import { resultText } from "../referee";
import { classes } from "../ui";
import { t } from "./phrases";
import { ScoreChart } from "./ScoreChart";

type Unit = MeasureView["unit"];

interface Row {
  /** The same in every game. */
  id: string;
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

function measureRow({ name, titles, unit, interval }: MeasureView): Row {
  return { id: name, title: translate(titles), unit, interval };
}

function endingRow({ name, titles, share }: EndingView): Row {
  return { id: name, title: translate(titles), unit: "share", interval: share };
}

function pieceRow({ piece, inHand, points }: PieceValueView, variant: Variant): Row {
  const row = (name: string): Row => ({
    id: `${piece} ${inHand}`,
    title: inHand ? t("inHand", { name }) : name,
    unit: "count",
    interval: points,
  });
  if (gameOf(variant).file) return row(piece);
  if (piece === "prince") return row(term("prince"));
  return row(piece === "crossed soldier" ? t("crossedSoldier") : pieceName({ side: "red", role: piece }, variant));
}

interface Props {
  figures: Figures;
  variant: Variant;
  /** Those of the game that it extends, to stand beside its own. */
  parent?: Figures;
}

export function FigureCards({ figures, variant, parent }: Props) {
  if (figures.endings.length === 0) return null;
  const side = sideName("red", variant);
  const { file } = gameOf(variant);
  const names = parent && [variant, file?.parent ?? ""].map(gameName);
  const table = (title: string, rowsOf: (figures: Figures) => Row[]) => (
    <Table key={title} {...{ title, names }} columns={[figures, ...(parent ? [parent] : [])].map(rowsOf)} />
  );
  const inGroup = (group: string) => (figures: Figures) =>
    figures.measures
      .filter((row) => groupOf(row) === group && (parent || !IN_THE_BAR.includes(row.name)))
      .map(measureRow);
  return (
    <>
      <section class="card stack" data-inked={inkedSide(variant)}>
        <Results variant={variant} figures={figures} />
        <ScoreChart side={side} curve={figures.settling} />
      </section>
      {GROUPS.map((group) => table(t(group), inGroup(group)))}
      {table(t("endings"), ({ endings }) => endings.map(endingRow))}
      {table(t(file ? "ownPieceValues" : "pieceValues"), ({ pieceValues }) =>
        pieceValues.map((row) => pieceRow(row, variant)),
      )}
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

/** With `names`, it has a column for each game. */
function Table({ title, names, columns }: { title: string; names?: string[]; columns: Row[][] }) {
  const rows = columns.flat().filter((row, index, all) => all.findIndex(({ id }) => id === row.id) === index);
  if (rows.length === 0) return null;
  return (
    <section class="card">
      <table class={classes("table lab-table numeric", names && "lab-compared")}>
        <thead>
          <tr>
            <th colSpan={names ? 1 : 2}>
              <h3>{title}</h3>
              {names && t("interval")}
            </th>
            {(names ?? [t("interval")]).map((name, index) => (
              <th key={index}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, title }) => (
            <tr key={id}>
              <td>{title}</td>
              {columns.map((column, index) => (
                <Figure key={index} row={column.find((row) => row.id === id)} isInOneCell={Boolean(names)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Figure({ row, isInOneCell }: { row?: Row; isInOneCell: boolean }) {
  const { unit = "count", interval } = row ?? {};
  const write = (value: number) => value.toLocaleString(language.value, FORMATS[unit]);
  const value = <b>{interval?.value == null ? "–" : write(interval.value)}</b>;
  const range = interval && `${write(interval.low ?? -Infinity)} … ${write(interval.high ?? Infinity)}`;
  return isInOneCell ? (
    <td>
      {value} <div class="muted small">{range}</div>
    </td>
  ) : (
    <>
      <td>{value}</td>
      <td class="muted">{range}</td>
    </>
  );
}
