import type { Piece, Role, Side, Variant } from "../types";

/** How a game looks. Another game is another row of `STYLES`, and perhaps more art in the sprite. */
export interface BoardStyle {
  variant: Variant;
  /** The side at the bottom. */
  orientation: Side;
  /** What the names of its board and pieces in the sprite start with. */
  art: string;
  palaces: boolean;
  hands: boolean;
  /** Whether royals are gilded and crowned, which helps only where a side can have several. */
  crowns: boolean;
  /** The side whose colour can be chosen. */
  inked: Side;
  /** The side that can have cursive characters. */
  cursive?: Side;
  /** Whether both sides can have the same pieces, as they do in shogi. */
  wedges?: boolean;
  /** The scales of the pieces that are drawn larger or smaller than the rest. */
  sizes?: Partial<Record<Role, number>>;
}

/** Tests for a setting such as `drops=off`. */
export type HasSwitch = (setting: string) => boolean;

export function switchesIn(rules: string): HasSwitch {
  const settings = rules.replaceAll(" ", "").split(",");
  return (setting) => settings.includes(setting);
}

const PLAIN = { art: "xiangqi", palaces: true, hands: false, crowns: false, inked: "black" } as const;

const STYLES: Record<Variant, (has: HasSwitch) => Omit<BoardStyle, "variant" | "orientation">> = {
  xiangqi: () => PLAIN,
  asakura: (has) => ({
    ...PLAIN,
    palaces: has("general=palace"),
    hands: !has("drops=off"),
    crowns: true,
    wedges: true,
  }),
  janggi: () => ({
    ...PLAIN,
    art: "janggi",
    inked: "red",
    cursive: "red",
    sizes: { general: 1.14, advisor: 0.78, soldier: 0.78 },
  }),
};

export function styleOf(variant: Variant, rules = "", orientation: Side = "red"): BoardStyle {
  return { variant, orientation, ...STYLES[variant](switchesIn(rules)) };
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
