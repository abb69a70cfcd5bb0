import { useEffect, useState } from "preact/hooks";
import { call, useFetched } from "../api";
import { GuideButton } from "../board";
import { gameOf } from "../games";
import { gameName, term } from "../i18n";
import { OpeningLine } from "../openings";
import { switchTexts } from "../referee";
import { navigate } from "../shell";
import { SIDES } from "../types";
import { IconButton } from "../ui";
import type { Acting } from "./Actions";
import { InviteDialog } from "./InviteDialog";
import { NamesButton } from "./NamesButton";
import { t } from "./phrases";
import { timeSettingText } from "./time";

/** Which game this is, with its rules, its links and the way to the analysis board. */
export function GameHeader({ id, plies, greet, ...acting }: Acting & { id: string; plies: number; greet: boolean }) {
  const { game } = acting;
  const { variant, rules, owner, time, spectators } = game;
  const server = useFetched(async (signal) => (owner ? call("GET /server", { signal }) : undefined), [owner]);
  const friend = SIDES.find((side) => game.players[side].kind === "friend");
  const awaited = friend && !game.present[friend] ? friend : undefined;
  const [inviting, setInviting] = useState(greet && owner && awaited !== undefined && plies === 0);
  const close = () => setInviting(false);
  useEffect(() => {
    if (!awaited) close();
  }, [awaited]);

  const facts = [
    time && timeSettingText(time),
    ...switchTexts(rules),
    spectators > 0 && t("watching", { count: spectators }),
  ];
  return (
    <div class="panel-section play-header">
      <h3>{gameName(variant)}</h3>
      <GuideButton {...{ variant, rules }} labelled={gameOf(variant).novel} />
      <NamesButton {...acting} />
      {server.value?.lan && <IconButton icon="share" label={t("invite")} onClick={() => setInviting(true)} />}
      {owner && (!friend || game.position.explanation) && (
        <IconButton icon="analysis" label={term("analysis")} onClick={() => navigate(`/analysis?game=${id}`)} />
      )}
      <p class="muted small">{facts.filter(Boolean).join(" · ")}</p>
      <OpeningLine code={game.position.ecco} />
      {inviting && <InviteDialog id={id} variant={variant} awaited={awaited} onClose={close} />}
    </div>
  );
}
