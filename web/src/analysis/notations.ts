import type { NotationName } from "../i18n";
import type { Variant } from "../types";

/** The notations that can write each game. Each is shown by an example, which needs no translation. */
export const NOTATIONS: Record<Variant, Partial<Record<NotationName, string>>> = {
  xiangqi: {
    chinese: "马八进七",
    "chinese-traditional": "馬八進七",
    wxf: "C2=5",
    vietnamese: "P2-5",
    algebraic: "Che2",
    iccs: "h2e2",
  },
  asakura: { japanese: "５八炮右", algebraic: "Che2", iccs: "h2e2" },
  janggi: { korean: "02마83", algebraic: "Hc2", iccs: "b0c2" },
};

/** The programs that play each game and import only their own kind of PGN. */
export const PROGRAMS: Record<Variant, Record<string, string>> = {
  xiangqi: { xqwizard: "XQWizard, vschess", pychess: "pychess" },
  asakura: {},
  janggi: { pychess: "pychess" },
};
