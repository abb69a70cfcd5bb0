import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { GAMES } from "../api/generated/games";
import { installArt } from "../board/fileArt";
import { addDescribed, setGames } from "../games";
import "../ui/fonts.css";
import "../ui/tokens.css";
import "../ui/base.css";
import "../board/board.css";
import "../board/tray.css";
import { language } from "../i18n";
import { EmptyState } from "../ui";
import type { Exhibit } from "./exhibit";
import { unpack } from "./packing";
import { t } from "./phrases";
import { Viewer } from "./Viewer";
import "./embed.css";

function Shown({ json }: { json: string }) {
  return <Viewer {...JSON.parse(json)} />;
}

/** Anyone can write an address, so one that cannot be drawn is no fault of ours. */
function Embed({ json }: { json: string | undefined }) {
  const [error] = useErrorBoundary();
  return json && !error ? <Shown json={json} /> : <EmptyState icon="warning" title={t("damaged")} />;
}

async function withGameLoaded(json: string | undefined) {
  const { game }: Exhibit = JSON.parse(json ?? "{}");
  if (game?.file) {
    await installArt(game.file.arts);
    addDescribed(game);
  }
  return json;
}

async function show() {
  const json = await unpack(location.hash.slice(1))
    .then(withGameLoaded)
    .catch(() => undefined);
  render(<Embed key={location.hash} json={json} />, document.body);
}

setGames(GAMES);
document.documentElement.lang = language.value;
addEventListener("hashchange", show);
void show();
