import { type ApiError, errorText } from "../api";
import { engineWord } from "../engines";
import { Button, Notice } from "../ui";
import type { Acting } from "./Actions";

/** Why the game stands still, and the ways on if an engine of the user's is to blame. */
export function TroubleNotice({ game, send, trouble }: Acting & { trouble: ApiError }) {
  const hasFailed = Boolean(trouble.detail && "engine" in trouble.detail);
  // A backup may bring such a game to the site.
  if (!hasFailed && trouble.code !== "needs-program") return <Notice tone="error">{errorText(trouble)}</Notice>;
  return (
    <Notice tone="error">
      <div class="play-offer play-trouble">
        <p>{errorText(trouble)}</p>
        {hasFailed && (
          <Button size="small" onClick={() => send({ type: "retry-engine" })}>
            {engineWord("retry")}
          </Button>
        )}
        <Button size="small" onClick={() => send({ type: "replace-engine", side: game.position.turn })}>
          {engineWord("replace")}
        </Button>
      </div>
    </Notice>
  );
}
