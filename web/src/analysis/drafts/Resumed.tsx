import { navigate } from "../../shell";
import { Button } from "../../ui";
import { ActionNotice } from "../ActionNotice";
import { setting } from "../desk";
import { newBoardLink } from "../links";
import { homeAddress } from "../sources";
import type { Draft } from "./draft";
import { t } from "./phrases";

/** Says that the board shows earlier work. After discarding it, the browser's Back still brings it again. */
export function Resumed({ draft }: { draft: Draft }) {
  const { study, resumed, discarded } = draft;
  if (!resumed.value) return null;
  const discard = () => {
    const home = study.home.value;
    discarded.value = true;
    navigate(home ? homeAddress(home) : newBoardLink(study.origin.variant));
  };
  return (
    <ActionNotice tone="info" text={t("resumed")} onClose={setting(resumed, false)}>
      <Button size="small" onClick={discard}>
        {t("discard")}
      </Button>
    </ActionNotice>
  );
}
