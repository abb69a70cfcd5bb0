import { sideName } from "../i18n";
import type { Side } from "../types";
import { Icon } from "../ui";
import { PieceIcon, useStyle } from "./art";
import { figureName, t } from "./phrases";
import { isUnpromoted, rolesOf, type Setup } from "./position";
import { SpotButton, type SpotContext } from "./SpotButton";
import { type Spot, spotId } from "./spots";
import type { BoardStyle } from "./style";

export type TrayKind = "hand" | "spare";

export function spotsOf(kind: TrayKind, side: Side, { variant, hand }: BoardStyle): Spot[] {
  const roles = kind === "hand" ? hand : rolesOf(variant).filter(isUnpromoted);
  const pieces = roles.map((role): Spot => ({ kind, piece: { side, role } }));
  return kind === "hand" ? pieces : [...pieces, { kind: "eraser", side }];
}

function Slot({ spot, setup, context }: { spot: Spot; setup: Setup; context: SpotContext }) {
  const { variant } = useStyle();
  if (spot.kind === "point" || spot.kind === "eraser") {
    return (
      <SpotButton {...{ spot, context }} class="tray-slot" aria-label={t("eraser")} title={t("eraser")}>
        <Icon name="eraser" />
      </SpotButton>
    );
  }
  const { piece } = spot;
  const name = figureName(piece, variant);
  const count = spot.kind === "hand" ? (setup.hands[piece.side][piece.role] ?? 0) : undefined;
  const isIdle = count === 0 && !context.controller.erase;
  return (
    <SpotButton
      {...{ spot, context, [`data-${spot.kind}`]: `${piece.side} ${piece.role}` }}
      class="tray-slot"
      title={name}
      aria-label={count === undefined ? name : `${name} × ${count}`}
      tabIndex={isIdle ? -1 : 0}
      data-count={count}
    >
      <PieceIcon piece={piece} />
      {count !== undefined && count > 1 && <span class="tray-count">{count}</span>}
    </SpotButton>
  );
}

/** A side's hand, or its spare pieces in the editor. Every kind keeps its place, so that nothing shifts under a finger. */
export function Tray(props: { kind: TrayKind; side: Side; near: boolean; setup: Setup; context: SpotContext }) {
  const { kind, side, near, setup, context } = props;
  const style = useStyle();
  const { variant } = style;
  const spots = spotsOf(kind, side, style);
  const label = t(kind === "hand" ? "hand" : "spares", { side: sideName(side, variant) });
  return (
    <fieldset
      class="tray"
      aria-label={label}
      data-kind={kind}
      data-side={side}
      data-end={near ? "near" : "far"}
      style={{ "--slots": String(spots.length + (kind === "hand" ? 1 : 0)) }}
    >
      {kind === "hand" && (
        <span class="tray-label" aria-hidden="true">
          {label}
        </span>
      )}
      {spots.map((spot) => (
        <Slot key={spotId(spot)} {...{ spot, setup, context }} />
      ))}
    </fieldset>
  );
}
