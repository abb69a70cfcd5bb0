import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { opposite, type Piece } from "../types";
import { PieceArt, useStyle } from "./art";
import { type Place, placeOf, translation, type View } from "./geometry";
import { type Motion, motionBetween, type Standing } from "./motion";
import { playSound } from "./sound";
import type { Figure } from "./style";

const SLIDE = { duration: 200, easing: "cubic-bezier(.3, 0, .2, 1)" };

function animate(element: Element | null, frames: Keyframe[], timing: KeyframeAnimationOptions) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element?.animate(frames, timing);
}

const offset = (from: Place, to: Place) => `${to.x - from.x}px ${to.y - from.y}px`;

interface Stage {
  view: View;
  /** Where `piece` lies in its owner's hand, if hands are on show. */
  handPlace: (piece: Piece) => Place | undefined;
}

function StandingPiece({
  piece,
  state,
  still,
  stage,
}: {
  piece: Standing;
  state?: string;
  still: boolean;
  stage: Stage;
}) {
  const element = useRef<SVGGElement>(null);
  const wasCrowned = useRef<boolean | null>(null);
  const place = placeOf(piece.point, stage.view);
  const crowned = Boolean(piece.figure.crowned);

  // A piece makes its entrance once.
  useLayoutEffect(() => {
    if (still) return;
    const source = piece.from ? placeOf(piece.from, stage.view) : stage.handPlace(piece.figure);
    const frames = source
      ? [{ translate: offset(place, source) }, { translate: "0 0" }]
      : [{ opacity: 0 }, { opacity: 1 }];
    animate(element.current, frames, SLIDE);
  }, []);

  // Gaining or losing the crown turns the piece over, as in shogi.
  useLayoutEffect(() => {
    if ((wasCrowned.current ?? piece.wasCrowned ?? crowned) !== crowned) {
      animate(element.current, [{ scale: "0 1.1" }, { scale: "1.3" }, { scale: "1" }], {
        duration: 520,
        easing: "ease-out",
      });
    }
    wasCrowned.current = crowned;
  }, [crowned, piece.wasCrowned]);

  return (
    <g transform={translation(place)}>
      <g ref={element} class="board-piece" data-state={state}>
        <PieceArt figure={piece.figure} />
      </g>
    </g>
  );
}

/** A captured piece fades, or flies to the hand of its new owner. */
function DepartedPiece({ piece, captured, stage }: { piece: Standing; captured: boolean; stage: Stage }) {
  const element = useRef<SVGGElement>(null);
  const place = placeOf(piece.point, stage.view);
  // A piece makes its exit once.
  useLayoutEffect(() => {
    const { side, role } = piece.figure;
    const hand = stage.handPlace({ side: captured ? opposite(side) : side, role: role.replace("+", "") });
    const frames = [
      { opacity: 1, translate: "0 0" },
      { opacity: 1, translate: "0 0", offset: captured ? 0.3 : 0 },
      hand ? { opacity: 0.5, translate: offset(place, hand) } : { opacity: 0 },
    ];
    animate(element.current, frames, { duration: hand && captured ? 460 : 220, easing: "ease-in-out" });
  }, []);
  return (
    <g transform={translation(place)}>
      <g ref={element} opacity={0}>
        <PieceArt figure={piece.figure} />
      </g>
    </g>
  );
}

interface PiecesProps extends Stage {
  figures: ReadonlyMap<string, Figure>;
  /** The point of the piece in the user's fingers. */
  held?: string;
  dragging: boolean;
  /** The point on which a dragged piece was just let go: it is there already and must not slide. */
  landed?: string;
  silent?: boolean;
}

export function Pieces({ figures, held, dragging, landed, silent, ...stage }: PiecesProps) {
  const previous = useRef<Motion | null>(null);
  const isFirst = previous.current === null;
  const motion = motionBetween(previous.current?.standing ?? [], figures, Boolean(useStyle().file));
  const changed = motion.arrived.length + motion.departed.length > 0;
  // An unchanged position lets the last exits run on.
  const shown = changed || !previous.current ? motion : { ...previous.current, standing: motion.standing };
  previous.current = shown;

  const { arrived, departed } = shown;
  const isOneMove = arrived.length <= 2 && departed.length <= 1;
  const isCaptured = (piece: Standing) => arrived.some(({ point }) => point === piece.point);
  const handPlace = isOneMove ? stage.handPlace : () => undefined;

  // Each change of position sounds once.
  useEffect(() => {
    if (!silent && !isFirst && isOneMove) playSound(departed.some(isCaptured) ? "capture" : "move");
  }, [arrived]);

  return (
    <>
      <g>
        {departed.map((piece) => (
          <DepartedPiece key={piece.key} piece={piece} captured={isCaptured(piece)} stage={{ ...stage, handPlace }} />
        ))}
      </g>
      <g>
        {shown.standing.map((piece) => (
          <StandingPiece
            key={piece.key}
            piece={piece}
            state={piece.point === held ? (dragging ? "dragged" : "held") : undefined}
            still={isFirst || piece.point === landed}
            stage={{ ...stage, handPlace }}
          />
        ))}
      </g>
    </>
  );
}
