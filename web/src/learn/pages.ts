import type { Page } from "../shell";
import { LearnPage } from "./LearnPage";
import { LessonPage } from "./LessonPage";
import { PuzzlePage } from "./PuzzlePage";
import { t } from "./phrases";
import "./learn.css";

export const pages: Page[] = [
  { path: "/learn", component: LearnPage, title: () => t("learn"), nav: { order: 50, icon: "learn" }, guests: true },
  { path: "/learn/:lesson", component: LessonPage, title: () => t("learn"), section: "/learn", guests: true },
  { path: "/learn/puzzles/:id", component: PuzzlePage, title: () => t("puzzles"), section: "/learn", guests: true },
];
