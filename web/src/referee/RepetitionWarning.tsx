import type { Warning } from "../api";
import { Button, Dialog } from "../ui";
import { paragraph } from "./names";
import { rule, t } from "./ruling-phrases";

/** Asks before a move that loses or draws by repetition. */
export function RepetitionWarning(props: { warning: Warning; onConfirm: () => void; onCancel: () => void }) {
  const { reply, outcome } = props.warning;
  const offence = outcome.reason === "perpetual-check" || outcome.reason === "perpetual-chase" ? outcome.reason : null;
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
      <p>
        {paragraph([
          t(reply ? "repeatsNext" : "repeatsNow"),
          offence && rule(offence),
          outcome.reason === "repetition-points" && rule("points"),
        ])}
      </p>
    </Dialog>
  );
}
