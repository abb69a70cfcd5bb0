import { useRef } from "preact/hooks";
import { bound } from "../settings";
import { Button, IconButton, Segmented } from "../ui";
import type { PanelProps } from "./bench";
import { DesignBoard } from "./DesignBoard";
import { t } from "./phrases";
import { Entry } from "./Settings";

export function ZonesPanel({ bench, design }: PanelProps) {
  const { zones, sides } = design;
  const zone = zones.find(({ name }) => name === bench.zone.value) ?? zones[0];
  const [first = [], second = []] = zone?.points ?? [];
  const stroke = useRef<{ from: string; inside: boolean } | undefined>(undefined);
  const paint = (points: string[], inside = points.some((point) => !first.includes(point))) =>
    zone && bench.edit({ type: "paint", zone: zone.name, points, inside });
  const sweep = (point: string, from: string) => {
    stroke.current ??= { from, inside: !first.includes(from) };
    paint([from, point], stroke.current.inside);
  };
  const stateOf = (point: string) => {
    if (first.includes(point)) return { state: "first", label: t("inZoneOf", { side: sides[0] }) };
    return second.includes(point) ? { state: "second", label: t("inZoneOf", { side: sides[1] }) } : undefined;
  };
  return (
    <div
      class="workshop-pair workshop-zones"
      onPointerDown={() => {
        stroke.current = undefined;
      }}
    >
      <div class="stack">
        {zone && (
          <Segmented
            label={t("zones")}
            hideLabel
            {...bound(bench.zone)}
            value={zone.name}
            options={zones.map(({ name }) => ({ value: name, label: name }))}
          />
        )}
        <DesignBoard {...{ design, stateOf }} onPress={(point) => paint([point])} onSweep={sweep} onRank={paint} />
      </div>
      <div class="stack">
        <p class="muted small">{t("zoneHint", { first: sides[0], second: sides[1] })}</p>
        {zone && (
          <div class="workshop-inline" key={zone.name}>
            <Entry
              label={t("zoneName")}
              value={zone.name}
              onChange={(name) => bench.edit({ type: "rename-zone", zone: zone.name, name })}
            />
            <IconButton
              icon="trash"
              label={t("removeZone")}
              onClick={() => bench.edit({ type: "remove-zone", zone: zone.name })}
            />
          </div>
        )}
        <Button icon="plus" onClick={() => bench.edit({ type: "add-zone" })}>
          {t("addZone")}
        </Button>
      </div>
    </div>
  );
}
