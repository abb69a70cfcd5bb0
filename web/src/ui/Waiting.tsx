import { Notice } from "./feedback";
import { t } from "./phrases";
import { useLasting } from "./useLasting";

/** Says that the app is slow, once this has been on the page long enough to be noticed. */
export function Waiting() {
  return useLasting(true) ? <Notice tone="warning">{t("waiting")}</Notice> : null;
}
