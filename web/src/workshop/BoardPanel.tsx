import { useState } from "preact/hooks";
import type { Side } from "../api";
import { Segmented, Select } from "../ui";
import type { PanelProps } from "./bench";
import { DesignBoard } from "./DesignBoard";
import { t } from "./phrases";
import { Settings } from "./Settings";
import { pieceOption } from "./Token";

const numbers = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, index) => ({ value: least + index, label: String(least + index) }));

/** The board's size and lines, and the start. */
export function BoardPanel({ bench, design }: PanelProps) {
  const { rows, pieces, sides, largest } = design;
  const [tool, setTool] = useState<"piece" | "erase" | "line">("piece");
  const [side, setSide] = useState<Side | "both">("both");
  const [lineStart, setLineStart] = useState<string>();
  const piece = (pieces.find(({ letters }) => letters === bench.piece.value) ?? pieces[0])?.letters ?? null;
  const press = (point: string) => {
    if (tool !== "line") {
      bench.edit({ type: "place", point, piece: tool === "piece" ? piece : null, side: side === "both" ? null : side });
    } else if (lineStart) bench.edit({ type: "line", ends: [lineStart, point] });
    setLineStart(tool === "line" && !lineStart ? point : undefined);
  };
  const choose = (value: string) => {
    const isPiece = value !== "erase" && value !== "line";
    if (isPiece) bench.piece.value = value;
    setTool(isPiece ? "piece" : value);
    setLineStart(undefined);
  };
  return (
    <div class="workshop-pair">
      <div class="stack">
        <div class="workshop-palette">
          <Segmented<string>
            label={t("tool")}
            hideLabel
            value={tool === "piece" ? (piece ?? "") : tool}
            options={[
              { value: "erase", label: t("erase"), icon: "eraser" },
              { value: "line", label: t("line"), icon: "edit" },
              ...pieces.map(pieceOption),
            ]}
            onChange={choose}
          />
        </div>
        <DesignBoard
          design={design}
          stateOf={(point) => (point === lineStart ? { state: "first", label: t("line") } : undefined)}
          onPress={press}
        />
      </div>
      <div class="workshop-form">
        <p class="muted small workshop-wide">{t(tool === "line" ? "lineHint" : "placeHint")}</p>
        <div class="workshop-wide">
          <Segmented
            label={t("placeFor")}
            value={side}
            options={[
              { value: "both", label: t("bothSides") },
              { value: "red", label: sides[0] },
              { value: "black", label: sides[1] },
            ]}
            onChange={setSide}
          />
        </div>
        <Select
          label={t("files")}
          value={rows[0]?.length ?? 1}
          options={numbers(1, largest[0])}
          onChange={(files) => bench.edit({ type: "resize", files, ranks: null })}
        />
        <Select
          label={t("ranks")}
          value={rows.length}
          options={numbers(2, largest[1])}
          onChange={(ranks) => bench.edit({ type: "resize", files: null, ranks })}
        />
        <Settings bench={bench} settings={design.board} />
      </div>
    </div>
  );
}
