import type { Use } from "../library/uses";
import { hasOpenings } from "./names";
import { makeBookTitle } from "./title";

export const uses: Use[] = [
  {
    order: 20,
    icon: "book",
    label: makeBookTitle,
    suits: hasOpenings,
    dialog: async () => (await import("./BookDialog")).BookDialog,
  },
];
