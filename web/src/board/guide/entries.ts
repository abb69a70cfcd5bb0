import type { Role, Variant } from "../../types";
import type { HasSwitch } from "../style";
import type { t } from "./phrases";

type Text = Parameters<typeof t>[0];

/** Files to the right and ranks forward. */
export type Offset = readonly [number, number];

/** How a piece moves, in a sentence and as a sketch. It is for reading only: legal moves come from the server. */
export interface Entry {
  role: Role;
  prince?: boolean;
  text: Text;
  steps?: readonly Offset[];
  /** Steps that are allowed only beyond the river. */
  laterSteps?: readonly Offset[];
  slides?: readonly Offset[];
  /** Whether to sketch a capture over a screen. */
  jumps?: boolean;
}

const rotations = ([x, y]: Offset): Offset[] => [
  [x, y],
  [y, -x],
  [-x, -y],
  [-y, x],
];

const FORWARD: Offset = [0, 1];
const STRAIGHT = rotations(FORWARD);
const DIAGONAL = rotations([1, 1]);
const AROUND = [...STRAIGHT, ...DIAGONAL];
const SIDEWAYS = STRAIGHT.filter(([, y]) => y === 0);
const NOT_BACK = [FORWARD, ...SIDEWAYS, ...DIAGONAL];

const general: Entry = { role: "general", text: "general", steps: STRAIGHT };
const horse: Entry = { role: "horse", text: "horse", steps: [...rotations([1, 2]), ...rotations([2, 1])] };
const chariot: Entry = { role: "chariot", text: "chariot", slides: STRAIGHT };
const cannon: Entry = { role: "cannon", text: "cannon", slides: STRAIGHT.slice(1), jumps: true };
const soldier: Entry = { role: "soldier", text: "soldier", steps: [FORWARD], laterSteps: SIDEWAYS };
const jumpingCannon: Entry = { role: "cannon", text: "jumpingCannon", jumps: true };
const freeSoldier: Entry = { role: "soldier", text: "freeSoldier", steps: [FORWARD, ...SIDEWAYS] };

function asakuraGeneral(has: HasSwitch): Entry {
  if (has("general=palace")) return general;
  if (has("general=king")) return { role: "general", text: "king", steps: AROUND };
  return { role: "general", text: "dragon", steps: DIAGONAL, slides: STRAIGHT };
}

export const GUIDES: Record<Variant, (has: HasSwitch) => { ideas: Text[]; entries: Entry[] }> = {
  xiangqi: () => ({
    ideas: ["mate"],
    entries: [
      general,
      { role: "advisor", text: "advisor", steps: DIAGONAL },
      { role: "elephant", text: "elephant", steps: rotations([2, 2]) },
      horse,
      chariot,
      cannon,
      soldier,
    ],
  }),
  asakura: (has) => ({
    ideas: [has("ending=capture") ? "captureRoyals" : "mateRoyals", ...(has("drops=off") ? [] : ["drops" as const])],
    entries: [
      asakuraGeneral(has),
      { role: "advisor", text: "freeAdvisor", steps: DIAGONAL },
      has("princes=off")
        ? { role: "elephant", text: "commonElephant", steps: NOT_BACK, laterSteps: [[0, -1]] }
        : { role: "elephant", text: "drunkElephant", steps: NOT_BACK },
      ...(has("princes=off") ? [] : [{ role: "elephant", prince: true, text: "prince", steps: AROUND } as const]),
      horse,
      chariot,
      has("cannon=janggi") ? jumpingCannon : cannon,
      has("soldier=janggi") ? freeSoldier : soldier,
    ],
  }),
  janggi: (has) => ({
    ideas: [
      "janggiMate",
      "diagonals",
      has("scoring=traditional") ? "passesDraw" : "passesCount",
      ...(has("bikjang=off") ? [] : ["bikjang" as const]),
    ],
    entries: [
      { role: "general", text: "palaceStep", steps: AROUND },
      { role: "advisor", text: "palaceStep", steps: AROUND },
      { role: "elephant", text: "longElephant", steps: [...rotations([2, 3]), ...rotations([3, 2])] },
      horse,
      chariot,
      jumpingCannon,
      freeSoldier,
    ],
  }),
};
