import { term } from "../i18n";
import type { Page } from "../shell";
import { AnalysisPage } from "./AnalysisPage";
import { EditorPage } from "./editor/EditorPage";
import "./analysis.css";
import "./engine/engine.css";
import "./moves/moves.css";
import "./review/review.css";

export const pages: Page[] = [
  { path: "/analysis", component: AnalysisPage, title: () => term("analysis"), nav: { order: 20, icon: "analysis" } },
  { path: "/editor", component: EditorPage, title: () => term("editPosition"), section: "/analysis" },
];
