import type { Use } from "../library/uses";
import { t } from "./names";

export const uses: Use[] = [
  {
    order: 10,
    icon: "target",
    label: () => t("makeSet"),
    suits: () => true,
    dialog: async () => (await import("./sources")).SearchDialog,
  },
];
