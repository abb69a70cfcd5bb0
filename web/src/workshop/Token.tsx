import { signal } from "@preact/signals";
import type { PieceDesign, Side } from "../api";
import "../board/art";
import { installArt } from "../board/fileArt";
import { translate } from "../i18n";
import type { Option } from "../ui";

const hasOutlines = signal(false);
installArt([]).then(
  () => {
    hasOutlines.value = true;
  },
  // The system's fonts will do.
  () => undefined,
);

/** The board's own drawing of a character, which needs no font. */
function outlineOf([sign, ...more]: string[]): string | undefined {
  const code = sign?.codePointAt(0) ?? 0;
  // A black chessman is drawn as the white one, which comes six earlier.
  const ids = [`figure-${code}`, `figure-${code - 6}`, `character-${code}`];
  return hasOutlines.value && more.length === 0 ? ids.find((id) => document.getElementById(id)) : undefined;
}

export function Token({ symbol, side = "red" }: { symbol: string; side?: Side }) {
  const signs = [...symbol].slice(0, 2);
  const outline = outlineOf(signs);
  return (
    <span class="workshop-token" data-side={side} data-outline={outline} aria-hidden="true">
      {outline ? (
        <svg viewBox={outline.startsWith("figure") ? "-56 -56 112 112" : "-38 -38 76 76"} aria-hidden="true">
          <use href={`#${outline}`} />
        </svg>
      ) : (
        signs.join("")
      )}
    </span>
  );
}

export function nameOf({ name, knownAs }: Pick<PieceDesign, "name" | "knownAs">): string {
  return knownAs ? translate(knownAs) : name;
}

/** With the letter by which the file and its faults name it. */
export function pieceOption(piece: PieceDesign): Option<string> {
  const picture = (
    <span class="workshop-lettered" data-letters={piece.letters} aria-hidden="true">
      <Token symbol={piece.symbols[0]} />
    </span>
  );
  return { value: piece.letters, label: nameOf(piece), picture };
}
