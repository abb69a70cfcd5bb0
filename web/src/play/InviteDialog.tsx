import { useState } from "preact/hooks";
import { call, errorText, useFetched } from "../api";
import { sideName } from "../i18n";
import { SIDES, type Side, type Variant } from "../types";
import { Button, copyText, Dialog, Notice, Segmented, TextField, word } from "../ui";
import { t } from "./phrases";

/** The blank modules that a reader needs round a code. */
const QUIET_ZONE = 4;

function QrCode({ rows }: { rows: readonly string[] }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const modules = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="play-qr" viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`} role="img" aria-label={t("qrCode")}>
      <path d={modules.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

/** The secret links to a game: one for each person's seat, and one for spectators. */
export function InviteDialog({
  id,
  variant,
  awaited,
  onClose,
}: {
  id: string;
  variant: Variant;
  awaited?: Side;
  onClose: () => void;
}) {
  const { value: links, error } = useFetched(
    (signal) => call("GET /games/{id}/invitations", { params: { id }, signal }),
    [id],
  );
  const [seat, setSeat] = useState<Side | "spectators">(awaited ?? "spectators");
  const invitation = seat === "spectators" ? links?.spectators : links?.seats[seat];
  const seats = SIDES.filter((side) => links?.seats[side]).map((side) => ({
    value: side,
    label: sideName(side, variant),
  }));
  return (
    <Dialog title={t("invite")} onClose={onClose}>
      {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
      {invitation && (
        <div class="stack">
          <Segmented
            label={t("invite")}
            hideLabel
            value={seat}
            options={[...seats, { value: "spectators", label: t("spectators") }]}
            onChange={setSeat}
          />
          <QrCode rows={invitation.qr} />
          <div class="play-link">
            <TextField label={t("link")} hideLabel monospace readOnly value={invitation.url} onChange={() => {}} />
            <Button icon="copy" onClick={() => copyText(invitation.url)}>
              {word("copy")}
            </Button>
          </div>
          <p class="muted small">
            {seat === "spectators" ? t("watchHelp") : t("seatHelp", { side: sideName(seat, variant) })}
          </p>
        </div>
      )}
    </Dialog>
  );
}
