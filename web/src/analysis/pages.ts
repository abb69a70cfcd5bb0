import { term } from "../i18n";
import { lazily, type Page } from "../shell";
import "./analysis.css";
import "./engine/engine.css";
import "./moves/moves.css";
import "./review/review.css";

const AnalysisPage = lazily(async () => (await import("./AnalysisPage")).AnalysisPage);
const EditorPage = lazily(async () => (await import("./editor/EditorPage")).EditorPage);

export const pages: Page[] = [
  { path: "/analysis", component: AnalysisPage, title: () => term("analysis"), nav: { order: 20, icon: "analysis" } },
  { path: "/editor", component: EditorPage, title: () => term("editPosition"), section: "/analysis" },
];
