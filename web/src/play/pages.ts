import type { Page } from "../shell";
import { GamePage } from "./GamePage";
import { Lobby } from "./Lobby";
import { t } from "./phrases";
import "./game.css";
import "./lobby.css";

export const pages: Page[] = [
  { path: "/", component: Lobby, title: () => t("play"), nav: { order: 10, icon: "play" } },
  { path: "/game/:id", component: GamePage, title: () => t("play"), section: "/" },
];
