import { lazily, type Page } from "../shell";
import { t } from "./phrases";
// It saves what is left over on any page.
import "./progress";
import "./learn.css";

const LearnPage = lazily(async () => (await import("./LearnPage")).LearnPage);
const LessonPage = lazily(async () => (await import("./LessonPage")).LessonPage);
const PuzzlePage = lazily(async () => (await import("./PuzzlePage")).PuzzlePage);

export const pages: Page[] = [
  { path: "/learn", component: LearnPage, title: () => t("learn"), nav: { order: 50, icon: "learn" }, guests: true },
  { path: "/learn/:lesson", component: LessonPage, title: () => t("learn"), section: "/learn", guests: true },
  { path: "/learn/puzzles/:id", component: PuzzlePage, title: () => t("puzzles"), section: "/learn", guests: true },
];
