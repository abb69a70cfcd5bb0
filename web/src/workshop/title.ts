import { phrases } from "../i18n";

/** Apart from the other phrases, which come only with the page. */
export const title = phrases({
  workshop: ["Workshop", "工坊", "工坊", "工房", "공방", "Xưởng chế cờ"],
});
