import { useState } from "preact/hooks";
import type { MoveBrush, MoveMode, MovePattern, MoveWay, PieceDesign } from "../api";
import { Segmented, Select } from "../ui";
import type { Bench } from "./bench";
import { Cells } from "./Cells";
import { t } from "./phrases";
import { Entry } from "./Settings";
import { nameOf, Token } from "./Token";

const OFFSETS = [-3, -2, -1, 0, 1, 2, 3];

/** Each points upwards, on a 24-point square. */
const SHAPES: Record<MoveWay, string> = {
  leap: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z",
  blockable: "M6 6h12v12H6z",
  slide: "M12 3l7 16-7-4-7 4z",
  hop: "M12 2l7 10H5zM6 17h12v4H6z",
  grasshopper: "M12 2.5a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM6 17h12v4H6z",
};
const WAYS = Object.keys(SHAPES) as MoveWay[];
const MODES = ["both", "move", "capture"] as const;
const SYMMETRIES = ["mirror", "all", "single"] as const;

function Glyph({ way, mode, to: [x, y] = [0, 1] }: { way: MoveWay; mode: MoveMode; to?: [number, number] }) {
  const turn = way === "blockable" ? 0 : Math.atan2(x, y);
  return (
    <svg
      class="workshop-glyph"
      data-mode={mode}
      viewBox="0 0 24 24"
      aria-hidden="true"
      style={{ rotate: `${turn}rad` }}
    >
      <path d={SHAPES[way]} />
    </svg>
  );
}

function placeName({ zone, isAlongLines, notation }: MovePattern): string {
  if (zone === null && !isAlongLines) return t("everywhere");
  return (zone === null ? t("alongLines") : t("inZone", { zone })) + (notation === null ? "" : ` · ${notation}`);
}

function offsetName(x: number, y: number): string {
  const [across, along] = [{ count: Math.abs(x) }, { count: Math.abs(y) }];
  return [y && t(y > 0 ? "forward" : "back", along), x && t(x > 0 ? "right" : "left", across)]
    .filter(Boolean)
    .join(" ");
}

export function MoveEditor({ bench, piece }: { bench: Bench; piece: PieceDesign }) {
  const [brush, setBrush] = useState<MoveBrush>({ way: "leap", mode: "both", symmetry: "mirror" });
  const [chosenKey, setKey] = useState("");
  const [usual] = piece.patterns;
  const pattern = piece.patterns.find(({ key }) => key === chosenKey) ?? usual;
  if (!pattern) return null;
  const { key } = pattern;
  const marks = pattern.marks ?? usual?.marks ?? [];
  const others = piece.patterns.filter((other) => other !== usual && other.notation !== null);
  const cell = (x: number, y: number) => {
    const id = `${x},${y}`;
    if (x === 0 && y === 0) return { id, label: nameOf(piece), content: <Token symbol={piece.symbols[0]} /> };
    const here = marks.filter(({ to }) => to.join() === id);
    return {
      id,
      label: [offsetName(x, y), ...here.map(({ way, mode }) => `${t(way)}, ${t(mode)}`)].join("; "),
      content: here.map((mark) => <Glyph key={mark.way + mark.mode} {...mark} />),
    };
  };
  const press = (id: string) => bench.edit({ type: "move", key, to: JSON.parse(`[${id}]`), brush });
  return (
    <div class="workshop-pair">
      <div class="workshop-moves">
        <Cells label={t("moves")} rows={OFFSETS.map((down) => OFFSETS.map((x) => cell(x, 0 - down)))} onPress={press} />
      </div>
      <div class="workshop-form">
        <div class="workshop-wide workshop-ways">
          <Segmented<MoveWay | "erase">
            label={t("way")}
            hideLabel
            hint={t(`${brush.way ?? "erase"}Hint`)}
            value={brush.way ?? "erase"}
            options={[
              ...WAYS.map((way) => ({ value: way, label: t(way), picture: <Glyph way={way} mode="both" /> })),
              { value: "erase", label: t("erase"), icon: "eraser" },
            ]}
            onChange={(way) => setBrush({ ...brush, way: way === "erase" ? null : way })}
          />
        </div>
        <div class="workshop-wide workshop-ways">
          <Segmented
            label={t("mode")}
            hideLabel
            value={brush.mode}
            options={MODES.map((mode) => ({ value: mode, label: t(mode), picture: <Glyph way="leap" mode={mode} /> }))}
            onChange={(mode) => setBrush({ ...brush, mode })}
          />
        </div>
        <Select
          label={t("symmetry")}
          value={brush.symmetry}
          options={SYMMETRIES.map((value) => ({ value, label: t(value) }))}
          onChange={(symmetry) => setBrush({ ...brush, symmetry })}
        />
        <Select
          label={t("where")}
          value={key}
          options={piece.patterns.map((each) => ({ value: each.key, label: placeName(each) }))}
          onChange={setKey}
        />
        <div class="workshop-wide">
          <Entry
            key={key}
            label={t("notation")}
            monospace
            value={String(bench.valueOf(key, pattern.notation ?? "") || "")}
            placeholder={(pattern.zone !== null && usual?.notation) || ""}
            onChange={(text) => bench.set(key, text.trim() || (pattern === usual && ""))}
          />
          {others.length > 0 && <p class="field-hint">{others.map(placeName).join("; ")}</p>}
        </div>
      </div>
    </div>
  );
}
