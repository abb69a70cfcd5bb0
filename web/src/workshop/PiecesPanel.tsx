import { useState } from "preact/hooks";
import type { WorkshopEdit } from "../api";
import { bound } from "../settings";
import { Button, Dialog, IconButton, Notice, Segmented } from "../ui";
import type { PanelProps } from "./bench";
import { MoveEditor } from "./MoveEditor";
import { t } from "./phrases";
import { Settings } from "./Settings";
import { nameOf, pieceOption, Token } from "./Token";

export function PiecesPanel({ bench, design }: PanelProps) {
  const { pieces, models, start } = design;
  const [isAdding, setAdding] = useState(false);
  const piece = pieces.find(({ letters }) => letters === bench.piece.value) ?? pieces[0];
  const add = (edit: WorkshopEdit) => {
    bench.edit(edit);
    setAdding(false);
  };
  const isAbsent = piece?.isChanged && piece.letters.length === 1 && start.every((it) => it.letters !== piece.letters);
  return (
    <div class="stack">
      <div class="workshop-palette workshop-inline">
        <Segmented
          label={t("pieces")}
          hideLabel
          {...bound(bench.piece)}
          value={piece?.letters ?? ""}
          options={pieces.map(pieceOption)}
        />
        <IconButton kind="plain" icon="plus" label={t("addPiece")} onClick={() => setAdding(true)} />
      </div>
      {piece && (
        <>
          <MoveEditor bench={bench} piece={piece} />
          {isAbsent && <Notice>{t("notInStart")}</Notice>}
          <div class="workshop-form workshop-traits">
            <Settings bench={bench} settings={piece.settings} />
          </div>
          <details>
            <summary>{t("rarer")}</summary>
            <div class="workshop-form">
              <Settings bench={bench} settings={piece.rareSettings} />
            </div>
          </details>
        </>
      )}
      <div class="row">
        {piece && (
          <Button
            key={piece.letters}
            kind="quiet"
            icon="trash"
            onClick={() => bench.edit({ type: "remove-piece", piece: piece.letters })}
          >
            {t("removePiece")}
          </Button>
        )}
      </div>
      {isAdding && (
        <Dialog title={t("addPiece")} wide onClose={() => setAdding(false)}>
          <div class="stack">
            <div class="workshop-games">
              <Button onClick={() => add({ type: "add-piece", model: null })}>{t("blankPiece")}</Button>
              {piece && (
                <Button icon="copy" onClick={() => add({ type: "copy-piece", piece: piece.letters })}>
                  {t("copyOf", { name: nameOf(piece) })}
                </Button>
              )}
            </div>
            <h3>{t("fromOtherGames")}</h3>
            <div class="workshop-games workshop-models">
              {models.map(({ name, knownAs, symbols, moves }, model) => (
                <Button key={moves} onClick={() => add({ type: "add-piece", model })}>
                  <Token symbol={symbols[0] ?? name} />
                  <span>
                    {nameOf({ name, knownAs })} <code class="muted">{moves}</code>
                  </span>
                </Button>
              ))}
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}
