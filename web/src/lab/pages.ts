import { lazily, type Page } from "../shell";
import { t } from "./phrases";
import "./lab.css";

const LabPage = lazily(async () => (await import("./LabPage")).LabPage);

export const pages: Page[] = [
  { path: "/lab", component: LabPage, title: () => t("lab"), nav: { order: 60, icon: "lab" } },
];
