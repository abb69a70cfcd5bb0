import type { Page } from "../shell";
import { LabPage } from "./LabPage";
import { t } from "./phrases";
import "./lab.css";

export const pages: Page[] = [
  { path: "/lab", component: LabPage, title: () => t("lab"), nav: { order: 60, icon: "lab" } },
];
