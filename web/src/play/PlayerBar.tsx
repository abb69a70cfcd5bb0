import type { ComponentChildren } from "preact";
import type { BoardView, GameView } from "../api";
import { capturableRoles, isUnpromoted, PieceIcon, parseFen } from "../board";
import { pieceName, sideName } from "../i18n";
import { opposite, type Piece, type Side, type Variant } from "../types";
import { Badge, SideDot, Spinner } from "../ui";
import { Clock } from "./Clock";
import { isComputer, playerName } from "./names";
import { t } from "./phrases";

function nameOf({ players, names, yours, variant }: GameView, side: Side): string {
  const player = players[side];
  if (names[side] || isComputer(player) || (yours.red && yours.black))
    return playerName(player, side, variant, names[side]);
  if (yours[side]) return t("you");
  return t(player.kind === "friend" ? "friend" : "host");
}

/** The pieces of `side` that have left the game between two positions. */
function lostPieces(startFen: string, fen: string, side: Side, variant: Variant): Piece[] {
  const [before, after] = [startFen, fen].map((fen) => [...parseFen(fen, variant).pieces.values()]);
  const own = (pieces: Piece[] = []) => pieces.filter((piece) => piece.side === side);
  const lost = capturableRoles(variant)
    .filter(isUnpromoted)
    .flatMap((role) => {
      const count = (pieces?: Piece[]) => own(pieces).filter((piece) => piece.role.replace("+", "") === role).length;
      return Array.from({ length: count(before) - count(after) }, () => ({ side, role }));
    });
  // Those that became other pieces are missing too, and are the least valuable, which come last.
  return lost.slice(0, Math.max(0, own(before).length - own(after).length));
}

function Captured({ pieces, variant }: { pieces: Piece[]; variant: Variant }) {
  if (pieces.length === 0) return null;
  return (
    <span
      class="play-captured"
      role="img"
      aria-label={t("captured", { pieces: pieces.map((piece) => pieceName(piece, variant)).join(", ") })}
    >
      {pieces.map((piece, index) => (
        <PieceIcon key={index} piece={piece} variant={variant} />
      ))}
    </span>
  );
}

export function PlayerBar({
  game,
  side,
  board,
  heardAt,
  children,
}: {
  game: GameView;
  side: Side;
  board: BoardView;
  heardAt: number;
  /** Beside the name. */
  children?: ComponentChildren;
}) {
  const { fen, points } = board;
  const toMove = (game.arranging ?? game.position.turn) === side && !game.position.explanation;
  const hasHands = fen.includes("[");
  return (
    <div class="play-player" data-side={side} data-to-move={toMove}>
      <div class="play-player-who">
        <span class="play-player-name">
          <SideDot side={side} />
          <b dir="auto">{nameOf(game, side)}</b>
          {children}
          {points && <Badge>{t("points", { count: points[side === "red" ? 0 : 1] })}</Badge>}
          {toMove && !game.paused && !game.trouble && isComputer(game.players[side]) && (
            <Spinner label={t("thinking")} />
          )}
          {!game.present[side] && <Badge tone="warning">{t("away")}</Badge>}
        </span>
        {!hasHands && (
          <Captured variant={game.variant} pieces={lostPieces(game.start.fen, fen, opposite(side), game.variant)} />
        )}
      </div>
      {game.clocks && game.time && (
        <Clock
          side={sideName(side, game.variant)}
          heardAt={heardAt}
          clock={game.clocks[side]}
          time={game.time}
          alarm={game.yours[side]}
        />
      )}
    </div>
  );
}
