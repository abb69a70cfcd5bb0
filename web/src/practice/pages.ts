import { lazily, type Page } from "../shell";
import { SHARED_PATH } from "./addresses";
import { t } from "./names";

const under = { title: () => t("sets"), section: "/learn" };

export const pages: Page[] = [
  { ...under, path: SHARED_PATH, component: lazily(async () => (await import("./SharedPage")).SharedPage) },
  { ...under, path: "/learn/sets/:id", component: lazily(async () => (await import("./SetPage")).SetPage) },
  { ...under, path: "/learn/sets/:id/print", component: lazily(async () => (await import("./SheetsPage")).SheetsPage) },
  { ...under, path: "/learn/problems/:id", component: lazily(async () => (await import("./ProblemPage")).ProblemPage) },
];
