import { isGuest, type Page } from "../shell";
import { GamePage } from "./GamePage";
import { GuestHome } from "./GuestHome";
import { Lobby } from "./Lobby";
import { t } from "./phrases";
import "./game.css";
import "./lobby.css";

export const pages: Page[] = [
  {
    path: "/",
    component: isGuest.value ? GuestHome : Lobby,
    title: () => t("play"),
    nav: { order: 10, icon: "play" },
    guests: true,
  },
  { path: "/game/:id", component: GamePage, title: () => t("play"), section: "/", guests: true },
];
