import type { Page } from "../shell";
import { LibraryPage } from "./LibraryPage";
import { t } from "./phrases";
import "./library.css";

export const pages: Page[] = [
  { path: "/library", component: LibraryPage, title: () => t("library"), nav: { order: 40, icon: "library" } },
];
