import type { Reason, Variant, Warning } from "../api";
import { sideName } from "../i18n";
import { Button, Dialog } from "../ui";
import { paragraph } from "./names";
import { rule } from "./ruling-phrases";
import { winnerOf } from "./rulings";
import { t } from "./warning-phrases";

/** The endings on points: what happens at once, and what the opponent can then do. */
const COUNTS = {
  bikjang: ["acceptsBikjang", "bikjangNext"],
  "two-passes": ["secondPass", "passNext"],
  material: ["limitNow", "limitNext"],
} as const;

const isCount = (reason: Reason): reason is keyof typeof COUNTS => reason in COUNTS;

function sentences({ reply, outcome, occurrences }: Warning, variant: Variant) {
  const { reason } = outcome;
  if (isCount(reason)) {
    const side = sideName(winnerOf(outcome) ?? "red", variant);
    return [t(COUNTS[reason][reply ? 1 : 0]), t("aheadOnPoints", { side })];
  }
  if (reason === "to-and-fro") return [rule(reason)];
  if (occurrences < 3) return [rule("nine-attacks")];
  const [now, next] =
    occurrences > 3 ? (["fourthNow", "fourthNext"] as const) : (["repeatsNow", "repeatsNext"] as const);
  return [
    occurrences > 4 ? t(reply ? "oftenNext" : "oftenNow", { occurrences }) : t(reply ? next : now),
    (reason === "perpetual-check" || reason === "perpetual-chase" || reason === "perpetual-attack") && rule(reason),
    reason === "repetition-points" && rule("points"),
  ];
}

/** Asks before a move that loses or draws by repetition, or loses on points. */
export function MoveWarning(props: {
  warning: Warning;
  variant: Variant;
  onConfirm: () => void;
  onCancel: () => void;
}) {
  const { reply, outcome } = props.warning;
  const loses = reply ? "warnMayLose" : "warnLose";
  return (
    <Dialog
      title={t(outcome.result === "1/2-1/2" ? "warnDraw" : loses)}
      onClose={props.onCancel}
      actions={
        <>
          <Button kind={outcome.result === "1/2-1/2" ? "plain" : "danger"} onClick={props.onConfirm}>
            {t("playAnyway")}
          </Button>
          <Button kind="primary" onClick={props.onCancel}>
            {t("chooseAnother")}
          </Button>
        </>
      }
    >
      <p>{paragraph(sentences(props.warning, props.variant))}</p>
    </Dialog>
  );
}
