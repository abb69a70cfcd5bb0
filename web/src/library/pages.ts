import { lazily, type Page } from "../shell";
import { t } from "./phrases";
import "./library.css";

const LibraryPage = lazily(async () => (await import("./LibraryPage")).LibraryPage);
const PreparePage = lazily(async () => (await import("./prepare/PreparePage")).PreparePage);

export const pages: Page[] = [
  { path: "/library", component: LibraryPage, title: () => t("library"), nav: { order: 40, icon: "library" } },
  { path: "/library/prepare", component: PreparePage, title: () => t("preparation"), section: "/library" },
];
