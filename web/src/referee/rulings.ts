import type { Attack, Chase, Conduct, Cycle, Explanation, Outcome, PlacedPiece } from "../api";
import { gameOf, usualVariant } from "../games";
import { listed, sideName, term } from "../i18n";
import { opposite, SIDES, type Side, type Variant } from "../types";
import { paragraph, placedName, royalName } from "./names";
import { charge, count, draw, excuse, exposure, flaw, loss, rule, t } from "./ruling-phrases";

export function winnerOf({ result }: Pick<Outcome, "result">): Side | undefined {
  return ({ "1-0": "red", "0-1": "black", "1/2-1/2": undefined } as const)[result];
}

/** "Red wins", "Draw". */
export function resultText(outcome: Pick<Outcome, "result">, variant = usualVariant()): string {
  const winner = winnerOf(outcome);
  return winner ? t("wins", { side: sideName(winner, variant) }) : term("draw");
}

/** "Black resigned." */
export function reasonText(outcome: Outcome, variant = usualVariant()): string {
  // A file may make it a draw, or even a win.
  if (outcome.reason === "stalemate" && gameOf(variant).file) return draw(outcome.reason);
  switch (outcome.reason) {
    case "repetition":
    case "move-limit":
    case "dead-position":
    case "agreement":
    case "timeout-draw":
      return draw(outcome.reason);
    case "bikjang":
    case "two-passes":
    case "repetition-points":
      return paragraph([count(outcome.reason), winnerOf(outcome) && count("decides")]);
    default:
      return loss(outcome.reason, { side: sideName(opposite(winnerOf(outcome) ?? "red"), variant) });
  }
}

/** "Red wins. Black resigned." */
export function outcomeText(outcome: Outcome, variant = usualVariant()): string {
  return t("outcome", { result: resultText(outcome, variant), reason: reasonText(outcome, variant) });
}

function names(pieces: readonly PlacedPiece[], variant: Variant): string {
  return listed(pieces.map((each) => placedName(each, variant)));
}

function chargeText(cycle: Cycle, side: Side, variant: Variant): string {
  const { offence, acquittal, victims } = cycle[side];
  if (offence === "none") return charge(acquittal ?? "all-idle", { side: sideName(side, variant) });
  if (offence !== "chase" && offence !== "pinned-chariot-chase")
    return charge(offence, { side: sideName(side, variant) });
  return charge(offence, { side: sideName(side, variant), victims: names(victims, variant) });
}

/** The facts behind an outcome; empty where the reason says it all. */
export function detailsText(explanation: Explanation): string {
  const { points, variant } = explanation;
  const scores = points && {
    first: sideName("red", variant),
    red: points[0],
    second: sideName("black", variant),
    black: points[1],
  };
  return paragraph([groundsText(explanation) || null, scores && t("points", scores)]);
}

function groundsText({ details, variant }: Explanation): string {
  switch (details.kind) {
    case "mate": {
      const { royal, checkers, retreats } = details;
      const points = listed(retreats);
      return paragraph([
        t("mate", {
          royal: royalName(royal.role, variant, royal.side),
          point: royal.point,
          checkers: names(checkers, variant),
        }),
        retreats.length > 0 && t("retreats", { points }),
      ]);
    }
    case "repetition":
      return paragraph([
        details.times > 2 && t(details.times > 3 ? "fourfold" : "threefold"),
        ...SIDES.map((side) => chargeText(details, side, variant)),
        rule(details.rule),
      ]);
    case "limit": {
      const { limit, plies, counted } = details;
      return paragraph([t("limit", { limit, plies }), counted !== plies && t("counted", { counted })]);
    }
    case "to-and-fro":
      return paragraph([
        t("toAndFro", { piece: placedName(details.piece, variant), point: details.from }),
        rule("to-and-fro"),
      ]);
    case "bikjang":
      return count("accepted", { side: sideName(details.side, variant) });
    default:
      return "";
  }
}

function threatText({ attacker, victim }: Attack | Chase, variant: Variant): string {
  return t("attacks", { attacker: placedName(attacker, variant), victim: placedName(victim, variant) });
}

function chaseSentences(chase: Chase, variant: Variant) {
  const protectors = chase.exposure.kind === "false-protection" ? chase.exposure.protectors : [];
  return [
    threatText(chase, variant),
    chase.horse_pinned && t("horsePinned"),
    chase.no_exchange && exposure(chase.no_exchange),
    exposure(chase.exposure.kind),
    ...protectors.map((protector) => flaw(protector.flaw, { piece: placedName(protector.piece, variant) })),
  ];
}

function attackSentences(attack: Attack, variant: Variant) {
  const why = attack.excuse;
  return [
    threatText(attack, variant),
    why.kind === "protected" ? excuse(why.kind, { piece: placedName(why.by, variant) }) : excuse(why.kind),
  ];
}

/** By points, as the pieces in these sentences are named. */
function lineText(line: readonly string[]): string {
  return line.map((move) => `${move.slice(0, 2)}–${move.slice(2)}`).join(" ");
}

/** What one move of a repetition did; empty if it attacked nothing. */
export function conductText(conduct: Conduct, variant: Variant): string {
  switch (conduct.kind) {
    case "check":
      return t("checkFrom", { checkers: names(conduct.checkers, variant) });
    case "mate-threat":
      return t("wouldMate", { line: lineText(conduct.line) });
    case "chase":
      if (conduct.gain)
        return paragraph([t("wouldGain", { line: lineText(conduct.gain.line) }), conduct.gain.joint && t("joint")]);
      return paragraph(conduct.chases.flatMap((each) => chaseSentences(each, variant)));
    default:
      return paragraph(conduct.attacks.flatMap((each) => attackSentences(each, variant)));
  }
}
