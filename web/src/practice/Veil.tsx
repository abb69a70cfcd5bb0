import { type Desk, setting } from "../analysis/desk";
import { Button, Notice } from "../ui";
import { t } from "./names";

/** What the analysis board says while a problem's solution is hidden. */
export function Veil({ desk: { study, dialog } }: { desk: Desk }) {
  return (
    <Notice>
      <div class="analysis-notice">
        <p>{t("veiled")}</p>
        <Button size="small" kind="primary" onClick={setting(dialog, "solve")}>
          {t("solve")}
        </Button>
        <Button size="small" onClick={setting(study.veiled, false)}>
          {t("unveil")}
        </Button>
      </div>
    </Notice>
  );
}
