import { stored } from "../settings";
import { EmptyState, LinkButton } from "../ui";
import { t } from "./lobby-phrases";

/** The link to the game that this guest opened last. */
export const guestGame = stored("play.guestGame", "", (value) => String(value).startsWith("/game/"));

/** What a visitor from another device finds in place of the lobby. */
export function GuestHome() {
  return (
    <EmptyState icon="people" title={t("guest")}>
      <p>{t("guestHelp")}</p>
      {guestGame.value && (
        <LinkButton icon="play" href={guestGame.value}>
          {t("backToGame")}
        </LinkButton>
      )}
      <LinkButton kind="primary" icon="learn" href="/learn">
        {t("lessons")}
      </LinkButton>
    </EmptyState>
  );
}
