/** The JSON forms of the rules library's types. Its docs say what each field means. */

import type { Piece, Role, Side, Variant } from "../types";

/** Such as `e4`. */
export type Point = string;
/** Such as `h2e2` or `B@e5`. */
export type Move = string;

export interface PlacedPiece extends Piece {
  point: Point;
}

export interface Switch {
  name: string;
  value: string;
  /** The default first. */
  choices: string[];
  takes_number: boolean;
}

export type Formation = "inner-elephants" | "outer-elephants" | "left-elephant" | "right-elephant";

export type GameResult = "1-0" | "0-1" | "1/2-1/2";

export type Reason =
  | "checkmate"
  | "stalemate"
  | "push-back-mate"
  | "no-royal"
  | "perpetual-check"
  | "perpetual-chase"
  | "repetition"
  | "move-limit"
  | "material"
  | "dead-position"
  | "resignation"
  | "agreement"
  | "timeout"
  | "timeout-draw"
  | "bikjang"
  | "two-passes"
  | "repetition-points";

export interface Outcome {
  result: GameResult;
  reason: Reason;
}

export interface Warning {
  move: Move;
  /** The opponent's answer that completes the repetition, unless the move itself does. */
  reply: Move | null;
  outcome: Outcome;
}

export interface Explanation {
  variant: Variant;
  /** Red's and Black's, if they were counted. */
  points: [number, number] | null;
  outcome: Outcome;
  details:
    | { kind: "none" }
    | { kind: "mate"; royal: PlacedPiece; checkers: PlacedPiece[]; retreats: Point[] }
    | ({ kind: "repetition" } & Cycle)
    | { kind: "limit"; plies: number; counted: number; limit: number; material: [number, number] | null }
    | { kind: "bikjang"; side: Side; generals: PlacedPiece[] }
    | { kind: "time"; side: Side };
}

export interface Cycle extends Record<Side, Charge> {
  fen: string;
  occurrences: [number, number, number];
  moves: CycleMove[];
  rule:
    | "perpetual-check"
    | "check-outranks-chase"
    | "perpetual-chase"
    | "pinned-chariot-outranks-chase"
    | "mutual-check"
    | "mutual-chase"
    | "no-offence"
    | "points";
}

export interface Charge {
  offence: "none" | "chase" | "pinned-chariot-chase" | "check";
  victims: PlacedPiece[];
  acquittal: "all-idle" | "some-idle" | "check-and-chase" | "different-victims" | null;
}

export interface CycleMove extends Piece {
  /** Its place among the game's moves, from 0. */
  index: number;
  number: number;
  move: Move;
  conduct: Conduct;
}

export type Conduct =
  | { kind: "check"; royal: PlacedPiece; checkers: PlacedPiece[] }
  | { kind: "chase"; chases: Chase[]; attacks: Attack[] }
  | { kind: "idle"; attacks: Attack[] };

export interface Chase {
  attacker: PlacedPiece;
  victim: PlacedPiece;
  victim_origin: Point;
  perpetual: boolean;
  horse_pinned: boolean;
  exposure:
    | { kind: "unprotected" | "chariot-by-minor-piece" }
    | { kind: "false-protection"; protectors: { piece: PlacedPiece; flaw: Flaw }[] };
  no_exchange: "pinned" | "leg-blocked" | null;
}

export type Flaw = "pinned" | "screen-lost" | "unanswered-check" | "general-attacked" | "generals-face";

export interface Attack {
  attacker: PlacedPiece;
  victim: PlacedPiece;
  excuse:
    | { kind: "exempt-attacker" | "exempt-victim" | "pinned-attacker" | "exchange-offer" | "standing-threat" }
    | { kind: "protected"; by: PlacedPiece };
}

export type IllegalMove =
  | {
      kind:
        | "game-over"
        | "no-passing"
        | "crosses-river"
        | "elephant-steps-back"
        | "no-screen"
        | "too-many-screens"
        | "captures-cannon"
        | "soldier-retreats"
        | "soldier-sidesteps"
        | "generals-face"
        | "only-prince-goes-home"
        | "no-drops"
        | "pass-in-check"
        | "pass-without-general"
        | "bikjang-ignored";
    }
  | { kind: "no-piece" | "own-piece" | "leg-blocked" | "eye-blocked" | "jumps-cannon" | "drop-on-piece"; point: Point }
  | { kind: "not-your-piece"; point: Point; turn: Side }
  | { kind: "wrong-pattern" | "off-the-lines" | "leaves-palace" | "not-in-hand"; role: Role }
  | { kind: "path-blocked"; role: Role; point: Point }
  | { kind: "stays-in-check" | "enters-check"; royal: Role; attacker: Role; point: Point };

export type Fault =
  | { kind: "missing-general" | "no-royal" | "hand-without-drops" | "waiting-side-in-check"; side: Side }
  | { kind: "too-many"; side: Side; role: Role; count: number; most: number }
  | { kind: "too-many-in-all"; role: Role; count: number; most: number }
  | { kind: "outside-palace" | "unreachable"; piece: Piece; point: Point }
  | { kind: "generals-face" };
