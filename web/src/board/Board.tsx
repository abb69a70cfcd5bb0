import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { inkedSide } from "../games";
import { sideName, term } from "../i18n";
import { opposite, type Piece, SIDES, type Side, type Variant } from "../types";
import { ArrowArt } from "./annotations";
import { StyleContext } from "./art";
import { Grid } from "./Grid";
import { fromWindow, shapeOf, sizeOf } from "./geometry";
import { DraggedPiece, Halo, Landing, Targets } from "./Hints";
import { Pieces } from "./Pieces";
import { Promotion } from "./Promotion";
import { figureName, t } from "./phrases";
import { formatFen, formatMove, type Move, parseFen, parseMove, type Setup, withRightsRenewed } from "./position";
import type { BoardProps, Stroke } from "./props";
import { Scene } from "./Scene";
import { Surface } from "./Surface";
import { playSound } from "./sound";
import { pieceAt } from "./spots";
import { type BoardStyle, type Figure, figuresOf, styleOf } from "./style";
import { spotsOf, Tray, type TrayKind } from "./Tray";
import { OWN_BRUSH, useDrawing } from "./useDrawing";
import { useEditor } from "./useEditor";
import { usePlay } from "./usePlay";
import { usePointer } from "./usePointer";
import { useWheel } from "./useWheel";

/** The last move in words, for screen readers. */
function announce(
  move: Move | undefined,
  figures: ReadonlyMap<string, Figure>,
  check: boolean,
  variant: Variant,
): string {
  const figure = move && figures.get(move.to);
  if (!move || !figure) return "";
  if ("from" in move && move.from === move.to) return `${sideName(figure.side, variant)}: ${term("pass")}`;
  const piece = figureName(figure, variant);
  const text =
    "from" in move ? t("moved", { piece, from: move.from, to: move.to }) : t("dropped", { piece, to: move.to });
  return check ? `${text}. ${term("check")}` : text;
}

/** Two switches of a file together may put a piece in hand that neither does alone. */
function withRoomFor({ hands }: Setup, style: BoardStyle): BoardStyle {
  const others = Object.keys({ ...hands.red, ...hands.black }).filter((role) => !style.hand.includes(role));
  return style.file && others.length > 0 ? { ...style, hands: true, hand: [...style.hand, ...others] } : style;
}

/** Tells the page round a board of another shape its width over its height, as `--board-ratio`. */
function useShapedPage(widget: RefObject<HTMLElement | null>, style: BoardStyle) {
  const { width, height } = sizeOf(style);
  useLayoutEffect(() => {
    const page = style.file && widget.current?.closest("main")?.style;
    page?.setProperty("--board-ratio", String(width / height));
    return () => void page?.removeProperty("--board-ratio");
  }, [style.file, width, height]);
}

/** The board with its hands. State comes in as props and intentions go out as callbacks; it knows no rules. */
export function Board(props: BoardProps) {
  const { fen, variant, orientation = "red", royals = [], onEdit, silent } = props;
  const widget = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const given = useMemo(() => parseFen(fen, variant), [fen, variant]);
  const usual = useMemo(() => styleOf(variant, props.rules, orientation), [variant, props.rules, orientation]);
  const style = useMemo(() => withRoomFor(given, usual), [given, usual]);
  useShapedPage(widget, usual);

  const { setup, pending, premove, question, ...play } = usePlay(props, given);
  const editor = useEditor(given, style, (edited) =>
    onEdit?.(formatFen(withRightsRenewed(edited, variant), variant, style.hands)),
  );
  const controller = onEdit ? editor : play.controller;
  const trays = (["hand", "spare"] as TrayKind[]).filter((kind) => (kind === "hand" ? style.hands : onEdit));
  const traySpots = trays.flatMap((kind) => SIDES.flatMap((side) => spotsOf(kind, side, style)));
  const drawing = useDrawing(fen);
  const onDraw = props.onDraw ? (stroke?: Stroke) => stroke && props.onDraw?.(stroke) : drawing.onDraw;
  const pointer = usePointer({ board, view: style, traySpots, controller, pen: Boolean(props.pen), onDraw });
  const { sketch } = pointer;
  const sketchBrush = props.onDraw ? (sketch?.brush ?? props.pen) : OWN_BRUSH;
  const onWheel = useWheel(props.onWheel);
  const context = { controller, ready: Boolean(onEdit) || play.ready, isBareClick: pointer.isBareClick };

  const follow = (point: string) => (pending && "from" in pending && point === pending.from ? pending.to : point);
  const figures = figuresOf(setup.pieces, royals.filter((point) => point !== pending?.to).map(follow), style);
  const lastMove = pending ? formatMove(pending, variant) : props.lastMove;
  const check = Boolean(props.check) && !pending;

  const held = pointer.grip?.spot ?? controller.selected;
  const heldPoint = held?.kind === "point" ? held.point : undefined;
  const targets = held && !onEdit ? play.targetsOf(held) : [];
  const dragged = held && pointer.grip?.dragging ? (figures.get(heldPoint ?? "") ?? pieceAt(setup, held)) : undefined;
  const drag = dragged && board.current && { cursor: pointer.cursor, board: board.current };

  const checkedFen = props.check && !silent ? fen : undefined;
  useEffect(() => {
    if (checkedFen) playSound("check");
  }, [checkedFen]);

  const handPlace = ({ side, role }: Piece) => {
    const slot = widget.current?.querySelector(`[data-hand="${side} ${role}"]`)?.getBoundingClientRect();
    if (!slot || !board.current || onEdit) return undefined;
    return fromWindow({ x: slot.x + slot.width / 2, y: slot.y + slot.height / 2 }, board.current, style);
  };
  const tray = (side: Side) => (kind: TrayKind) => (
    <Tray key={kind} near={side === orientation} {...{ kind, side, setup, context }} />
  );

  return (
    <div
      ref={widget}
      class="board-widget"
      data-trays={trays.length}
      data-orientation={orientation}
      data-variant={variant}
      data-inked={inkedSide(variant)}
      data-fen={fen}
      data-pen={props.pen}
      {...pointer.handlers}
    >
      <StyleContext.Provider value={style}>
        {trays.toReversed().map(tray(opposite(orientation)))}
        <div ref={board} class="board" style={shapeOf(style)} onWheel={onWheel}>
          <Surface coordinates />
          <Scene
            {...{ figures, lastMove, check }}
            turn={given.turn}
            arrows={pending ? [] : [...(props.arrows ?? []), ...drawing.arrows]}
            marks={[...(props.marks ?? []), ...drawing.marks]}
          >
            {heldPoint && <Halo point={heldPoint} />}
            {drag && <Landing {...drag} targets={play.ready ? targets : undefined} />}
            <Pieces
              {...{ figures, handPlace, silent }}
              view={style}
              held={heldPoint}
              dragging={Boolean(drag)}
              landed={pointer.landed}
            />
            <Targets {...{ targets, figures }} />
            {sketch && (
              <ArrowArt arrow={{ move: sketch.from + sketch.to, brush: sketchBrush, weight: 0.5 }} turn={given.turn} />
            )}
            {premove && (
              <g data-premove={formatMove(premove, variant)}>
                <ArrowArt arrow={{ move: formatMove(premove, variant), brush: "purple" }} turn={opposite(setup.turn)} />
              </g>
            )}
          </Scene>
          <Grid {...{ figures, targets, context }} />
          {question && <Promotion {...question} setup={given} onCancel={controller.cancel} />}
        </div>
        {trays.map(tray(orientation))}
        {drag && <DraggedPiece {...drag} figure={dragged} />}
      </StyleContext.Provider>
      <p class="visually-hidden" aria-live="polite">
        {announce(parseMove(lastMove, variant), figures, check, variant)}
      </p>
    </div>
  );
}
