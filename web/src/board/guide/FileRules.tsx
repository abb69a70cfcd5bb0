import { useMemo } from "preact/hooks";
import { useObjectUrl } from "../../analysis/records/Download";
import type { Fact, FileGuide, PieceGuide, Sketch, SketchTarget } from "../../api";
import { t as games } from "../../games/phrases";
import { listed, pieceName, sideName } from "../../i18n";
import { capitalized, paragraph } from "../../referee/names";
import { isGuest } from "../../shell";
import { type Role, SIDES, type Variant } from "../../types";
import { LinkButton } from "../../ui";
import { PieceArt, PieceIcon, useStyle } from "../art";
import { placeOf, STEP, shapeOf, translation, viewBoxOf } from "../geometry";
import { PieceSetChoice } from "../LookChoices";
import { Surface } from "../Surface";
import { caption, fact, t } from "./file-phrases";

function factText({ text, number, roles, others }: Fact, variant: Variant): string {
  const named = (roles: Role[]) => roles.map((role) => pieceName({ role }, variant).toLowerCase());
  const names = named(roles);
  if (text === "castling") return fact(text, { king: names[0] ?? "", rook: names[1] ?? "" });
  if (text === "dead") return fact(text, { one: listed(names), other: listed(named(others)) });
  if (text === "repetition" || text === "limit") return fact(text, { number });
  if (text === "mayPromote" || text === "mustPromote" || text === "capturedAs")
    return fact(text, { pieces: listed(names, "disjunction") });
  return fact(text);
}

const MARKS = {
  both: <circle class="guide-step" r={25} />,
  moves: <circle class="guide-later-step" r={22} />,
  captures: <path class="guide-capture" d="M-20-20 20 20m0-40-40 40" />,
  screen: <circle r={34} fill="#2d343b" />,
  leg: <rect class="guide-leg" x={-15} y={-15} width={30} height={30} />,
};
type MarkName = keyof typeof MARKS;

const markOf = ({ moves, captures }: SketchTarget): MarkName => (moves ? (captures ? "both" : "moves") : "captures");

function marksIn({ targets, screens, legs }: Sketch): [string, MarkName][] {
  return [
    ...legs.map((point): [string, MarkName] => [point, "leg"]),
    ...screens.map((point): [string, MarkName] => [point, "screen"]),
    ...targets.map((target): [string, MarkName] => [target.point, markOf(target)]),
  ];
}

/** The points of a sketch in words, for screen readers. */
function described(sketch: Sketch): string {
  const marked = Object.keys(MARKS).flatMap((name) => {
    const points = marksIn(sketch).flatMap(([point, mark]) => (mark === name ? [point] : []));
    return points.length > 0 ? [`${t(name as MarkName)}: ${points.join(" ")}`] : [];
  });
  return [sketch.point, ...marked, sketch.zone.join(" ")].filter(Boolean).join(". ");
}

function SmallBoard({ role, sketch }: { role: Role; sketch: Sketch }) {
  const style = useStyle();
  const { side, point, zone } = sketch;
  const at = (point: string) => translation(placeOf(point, style));
  const words = caption(sketch.caption);
  return (
    <figure>
      <div class="board" style={shapeOf(style)} role="img" aria-label={described(sketch)}>
        <Surface coordinates={false} />
        <svg class="board-scene" viewBox={viewBoxOf(style)} aria-hidden="true">
          <g class="guide-zone">
            {zone.map((point) => (
              <rect key={point} x={-STEP / 2} y={-STEP / 2} width={STEP} height={STEP} transform={at(point)} />
            ))}
          </g>
          {marksIn(sketch).map(([point, mark]) => (
            <g key={point + mark} transform={at(point)}>
              {MARKS[mark]}
            </g>
          ))}
          {point && (
            <g transform={`${at(point)} scale(1.15)`}>
              <PieceArt figure={{ side, role }} />
            </g>
          )}
        </svg>
      </div>
      <figcaption class="small muted">
        {side === "red" ? words : `${sideName(side, style.variant)} · ${words}`}
      </figcaption>
    </figure>
  );
}

function Entry({ role, facts, sketches }: PieceGuide) {
  const { variant } = useStyle();
  return (
    <li style={{ "--sketches": String(sketches.length) }}>
      <h3>
        <bdi>{capitalized(pieceName({ side: "red", role }, variant))}</bdi>
        {SIDES.map((side) => (
          <PieceIcon key={side} piece={{ side, role }} />
        ))}
      </h3>
      <div class="guide-boards">
        {sketches.map((sketch, index) => (
          <SmallBoard key={index} {...{ role, sketch }} />
        ))}
      </div>
      {facts.length > 0 && <p class="small">{paragraph(facts.map((fact) => factText(fact, variant)))}</p>}
    </li>
  );
}

/** The rules of a game from a file, as the app has worked them out. */
export function FileRules({ guide: { facts, pieces } }: { guide: FileGuide }) {
  const { variant, file } = useStyle();
  const url = useObjectUrl(useMemo(() => new Blob([file?.text ?? ""], { type: "application/toml" }), [file]));
  const used = new Set(pieces.flatMap(({ sketches }) => sketches.flatMap(marksIn)).map(([, mark]) => mark));
  const sentences = [t("first", { side: sideName("red", variant) }), ...facts.map((fact) => factText(fact, variant))];
  return (
    <>
      <p>{paragraph(sentences)}</p>
      <ul class="guide-legend small muted">
        {(Object.keys(MARKS) as MarkName[])
          .filter((name) => used.has(name))
          .map((name) => (
            <li key={name}>
              <svg viewBox="-45 -45 90 90" aria-hidden="true">
                {MARKS[name]}
              </svg>
              {t(name)}
            </li>
          ))}
      </ul>
      <ul class="guide-kinds">
        {pieces.map((piece) => (
          <Entry key={piece.role} {...piece} />
        ))}
      </ul>
      <PieceSetChoice />
      <div class="row">
        <LinkButton icon="download" href={url ?? ""} download={`${file?.name}.toml`}>
          {games("download")}
        </LinkButton>
        {!isGuest.value && (
          <LinkButton icon="edit" href={`/workshop?${new URLSearchParams({ variant })}`}>
            {games("change")}
          </LinkButton>
        )}
      </div>
    </>
  );
}
