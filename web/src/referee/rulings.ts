import type { Attack, Chase, Conduct, Cycle, Explanation, Outcome, PlacedPiece } from "../api";
import { term } from "../i18n";
import { opposite, SIDES, type Side } from "../types";
import { list, paragraph, placedName, royalName } from "./names";
import { charge, draw, excuse, exposure, flaw, loss, rule, t } from "./ruling-phrases";

export function winnerOf({ result }: Pick<Outcome, "result">): Side | undefined {
  return ({ "1-0": "red", "0-1": "black", "1/2-1/2": undefined } as const)[result];
}

/** "Red wins", "Draw". */
export function resultText(outcome: Pick<Outcome, "result">): string {
  const winner = winnerOf(outcome);
  return winner ? t("wins", { side: term(winner) }) : term("draw");
}

/** "Black resigned." */
export function reasonText(outcome: Outcome): string {
  switch (outcome.reason) {
    case "repetition":
    case "move-limit":
    case "dead-position":
    case "agreement":
    case "timeout-draw":
      return draw(outcome.reason);
    default:
      return loss(outcome.reason, { side: term(opposite(winnerOf(outcome) ?? "red")) });
  }
}

/** "Red wins. Black resigned." */
export function outcomeText(outcome: Outcome): string {
  return t("outcome", { result: resultText(outcome), reason: reasonText(outcome) });
}

function names(pieces: readonly PlacedPiece[]): string {
  return list(pieces.map(placedName));
}

function chargeText(cycle: Cycle, side: Side): string {
  const { offence, acquittal, victims } = cycle[side];
  if (offence === "none") return charge(acquittal ?? "all-idle", { side: term(side) });
  if (offence === "check") return charge(offence, { side: term(side) });
  return charge(offence, { side: term(side), victims: names(victims) });
}

/** The facts behind an outcome; empty where the reason says it all. */
export function detailsText({ details }: Explanation): string {
  switch (details.kind) {
    case "mate": {
      const { royal, checkers, retreats } = details;
      const points = list(retreats);
      return paragraph([
        t("mate", {
          royal: royalName(royal.role, royal.side),
          point: royal.point,
          checkers: names(checkers),
        }),
        retreats.length > 0 && t("retreats", { points }),
      ]);
    }
    case "repetition":
      return paragraph([t("threefold"), ...SIDES.map((side) => chargeText(details, side)), rule(details.rule)]);
    case "limit": {
      const { limit, plies, counted, material } = details;
      return paragraph([
        t("limit", { limit, plies }),
        counted !== plies && t("counted", { counted }),
        material && t("points", { red: material[0], black: material[1] }),
      ]);
    }
    default:
      return "";
  }
}

function threatText({ attacker, victim }: Attack | Chase): string {
  return t("attacks", { attacker: placedName(attacker), victim: placedName(victim) });
}

function chaseSentences(chase: Chase) {
  const protectors = chase.exposure.kind === "false-protection" ? chase.exposure.protectors : [];
  return [
    threatText(chase),
    chase.horse_pinned && t("horsePinned"),
    chase.no_exchange && exposure(chase.no_exchange),
    exposure(chase.exposure.kind),
    ...protectors.map((protector) => flaw(protector.flaw, { piece: placedName(protector.piece) })),
  ];
}

function attackSentences(attack: Attack) {
  const why = attack.excuse;
  return [
    threatText(attack),
    why.kind === "protected" ? excuse(why.kind, { piece: placedName(why.by) }) : excuse(why.kind),
  ];
}

/** What one move of a repetition did; empty if it attacked nothing. */
export function conductText(conduct: Conduct): string {
  switch (conduct.kind) {
    case "check":
      return t("checkFrom", { checkers: names(conduct.checkers) });
    case "chase":
      return paragraph(conduct.chases.flatMap(chaseSentences));
    default:
      return paragraph(conduct.attacks.flatMap(attackSentences));
  }
}
