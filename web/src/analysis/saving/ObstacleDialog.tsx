import { Button, Dialog } from "../../ui";
import { setting } from "../desk";
import { homeAddress } from "../sources";
import type { Study } from "../study";
import { t } from "./phrases";
import type { Saver } from "./saver";

/** Asks what to do about a game that was changed or deleted elsewhere. */
export function ObstacleDialog({ study, saver }: { study: Study; saver: Saver }) {
  const [obstacle, home] = [saver.obstacle.value, study.home.value];
  if (!obstacle || !home) return null;
  const isThere = obstacle === "changed";
  const actions = (
    <>
      {isThere && (
        <Button kind="danger" onClick={saver.overwrite}>
          {t("overwrite")}
        </Button>
      )}
      <Button kind="primary" onClick={saver.saveCopy}>
        {t("saveCopy")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("notSaved")} actions={actions} onClose={setting(saver.obstacle, undefined)}>
      <p>{t(obstacle)}</p>
      {isThere && (
        <a href={homeAddress(home)} target="_blank" rel="noopener">
          {t("seeOther")}
        </a>
      )}
    </Dialog>
  );
}
