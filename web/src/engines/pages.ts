import { lazily, type Page } from "../shell";
import { t } from "./phrases";

const EnginesPage = lazily(async () => (await import("./EnginesPage")).EnginesPage);

export const pages: Page[] = [
  { path: "/engines", component: EnginesPage, title: () => t("ownEngines"), section: "/analysis" },
];
