import { call, useFetched } from "../api";
import { phrases, term } from "../i18n";
import { Button, Notice } from "../ui";
import type { Acting } from "./Actions";

const t = phrases({
  drawn: [
    "With best play this ending is a draw.",
    "双方应对正确，这个残局是和棋。",
    "雙方應對正確，這個殘局是和棋。",
    "最善を尽くせば、この終盤は引き分けです。",
    "최선으로 두면 이 종반은 무승부입니다.",
    "Nếu hai bên đi đúng, tàn cuộc này là hòa.",
  ],
});

/** Says when the endgame tables prove a draw. The last answer stands until the next, so that it does not flicker. */
export function TableDraw({ game, pending, send }: Acting) {
  const { variant, rules, position } = game;
  const { value, error } = useFetched(
    (signal) => call("POST /endings/draw", { body: { variant, rules, fen: position.fen }, signal }),
    [position.fen],
  );
  if (!value?.drawn || error || game.offers.some(({ offer, declined }) => offer === "draw" && !declined)) return null;
  return (
    <Notice>
      <div class="play-offer">
        <p>{t("drawn")}</p>
        {game.mayOffer.includes("draw") && (
          <Button size="small" disabled={pending.length > 0} onClick={() => send({ type: "offer", offer: "draw" })}>
            {term("offerDraw")}
          </Button>
        )}
      </div>
    </Notice>
  );
}
