import type { Piece, Role, Variant } from "../types";

/** How a game looks. Another game is another row of `STYLES`, and perhaps more art in the sprite. */
export interface BoardStyle {
  variant: Variant;
  /** What the names of its board and pieces in the sprite start with. */
  art: string;
  palaces: boolean;
  hands: boolean;
  /** Whether royals are gilded and crowned, which helps only where a side can have several. */
  crowns: boolean;
  /** The scales of the pieces that are drawn larger or smaller than the rest. */
  sizes?: Partial<Record<Role, number>>;
}

/** Tests for a setting such as `drops=off`. */
export type HasSwitch = (setting: string) => boolean;

export function switchesIn(rules: string): HasSwitch {
  const settings = rules.replaceAll(" ", "").split(",");
  return (setting) => settings.includes(setting);
}

const STYLES: Record<Variant, (has: HasSwitch) => Omit<BoardStyle, "variant">> = {
  xiangqi: () => ({ art: "xiangqi", palaces: true, hands: false, crowns: false }),
  asakura: (has) => ({ art: "xiangqi", palaces: has("general=palace"), hands: !has("drops=off"), crowns: true }),
  janggi: () => ({
    art: "janggi",
    palaces: true,
    hands: false,
    crowns: false,
    sizes: { general: 1.14, advisor: 0.78, soldier: 0.78 },
  }),
};

export function styleOf(variant: Variant, rules = ""): BoardStyle {
  return { variant, ...STYLES[variant](switchesIn(rules)) };
}

/** A piece as it is drawn. */
export interface Figure extends Piece {
  crowned?: boolean;
}

export function faceOf({ role, crowned }: Figure): Role | "prince" {
  return crowned && role === "elephant" ? "prince" : role;
}

export function figuresOf(pieces: ReadonlyMap<string, Piece>, royals: readonly string[], style: BoardStyle) {
  const figures = new Map<string, Figure>();
  for (const [point, piece] of pieces) {
    figures.set(point, { ...piece, crowned: style.crowns && (piece.role === "general" || royals.includes(point)) });
  }
  return figures;
}
