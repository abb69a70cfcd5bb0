import type { ComponentChildren } from "preact";
import type { GameView } from "../api";
import { sideName, term } from "../i18n";
import { Badge, LinkButton, Notice } from "../ui";
import { type Acting, isSpectator, onlySide, rematchAddress } from "./Actions";
import { FormationPicker } from "./FormationPicker";
import { OfferNotices } from "./OfferNotices";
import { t } from "./phrases";
import { TableDraw } from "./TableDraw";
import { TroubleNotice } from "./TroubleNotice";

function Turn({ game }: { game: GameView }) {
  const { turn, check, pass } = game.position;
  const side = sideName(game.arranging ?? turn, game.variant);
  const toMove = onlySide(game) === turn ? t("yourTurn") : t("toMove", { side });
  const text = game.arranging ? t("arranging", { side }) : toMove;
  return (
    <p class="play-turn" role="status">
      <b>{game.paused ? t("paused") : text}</b>
      {check && <Badge tone="error">{term("check")}</Badge>}
      {pass?.outcome?.reason === "bikjang" && <Badge tone="warning">{term("bikjang")}</Badge>}
    </p>
  );
}

/** All that needs the player's attention, the most urgent first. `ruling` is how the game ended, if it has. */
export function GameStatus(props: Acting & { ruling: ComponentChildren; children: ComponentChildren }) {
  const { ruling, children, ...acting } = props;
  const { game } = acting;
  const rematch = isSpectator(game) && rematchAddress(game);
  const chooser = game.arranging && game.yours[game.arranging] ? game.arranging : undefined;
  return (
    <div class="stack play-status">
      {children}
      {game.trouble && <TroubleNotice {...acting} trouble={game.trouble} />}
      <OfferNotices {...acting} />
      {game.thin && <TableDraw {...acting} />}
      {rematch && (
        <Notice>
          <div class="play-offer">
            <p>{t("rematchBegun")}</p>
            <LinkButton kind="primary" size="small" href={rematch}>
              {t("toRematch")}
            </LinkButton>
          </div>
        </Notice>
      )}
      {ruling || <Turn game={game} />}
      {chooser && <FormationPicker key={chooser} {...acting} side={chooser} />}
    </div>
  );
}
