import { term } from "../../i18n";
import type { Variant } from "../../types";
import { moveText } from "../text";
import type { TreeNode } from "../tree";
import { t } from "./phrases";

export function faultSentence({ verdict, better }: NonNullable<TreeNode["fault"]>, variant: Variant): string {
  return t("fault", { verdict: term(verdict), move: moveText(better, variant) });
}
