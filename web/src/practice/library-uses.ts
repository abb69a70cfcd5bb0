import { gameOf } from "../games";
import type { Use } from "../library/uses";
import { t } from "./names";

export const uses: Use[] = [
  {
    order: 10,
    icon: "target",
    label: () => t("makeSet"),
    suits: (variant) => !gameOf(variant).file,
    dialog: async () => (await import("./sources")).SearchDialog,
  },
];
