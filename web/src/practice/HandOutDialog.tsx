import { useState } from "preact/hooks";
import { CopyField } from "../analysis/records/CopyField";
import { Download, useObjectUrl } from "../analysis/records/Download";
import { safeName } from "../analysis/records/exporting";
import { MOST_CHARACTERS } from "../analysis/records/sharing";
import { call, errorText, type SetSummary, serverInfo, useFetched } from "../api";
import { pack } from "../embed/packing";
import { t as embedding } from "../embed/phrases";
import { publicLink, siteAddress } from "../shell";
import { Dialog, Notice, Spinner } from "../ui";
import { SHARED_PATH } from "./addresses";
import { t } from "./phrases";
import { SpanFields } from "./SpanFields";

/** Far more than can be packed into a link, so that a huge set is turned down at once. */
const MOST_BYTES = 4 << 20;

export function HandOutDialog({ set: { id, name, total }, onClose }: { set: SetSummary; onClose: () => void }) {
  const [span, setSpan] = useState({ from: 1, to: total });
  const load = async (signal: AbortSignal) => {
    const file = await call("GET /practice/sets/{id}/file", { params: { id }, query: span, signal });
    const path = file.size <= MOST_BYTES ? `${SHARED_PATH}?set=${await pack(await file.text())}` : "";
    return { span, file, path: path.length <= MOST_CHARACTERS && path };
  };
  const { value, error } = useFetched(load, [span]);
  const ready = value?.span === span ? value : undefined;
  const download = <Download url={useObjectUrl(ready?.file)} name={`${safeName(name) || "problems"}.pgn`} />;
  return (
    <Dialog title={t("share")} onClose={onClose} actions={download}>
      <div class="stack">
        <p class="muted">{t("shareHelp")}</p>
        <SpanFields {...{ span, total }} onChange={setSpan} />
        {error !== undefined ? <Notice tone="error">{errorText(error)}</Notice> : !ready && <Spinner />}
        {ready?.path && <CopyField label={t("link")} value={publicLink(ready.path)} />}
        {ready && !ready.path && <Notice>{t("tooLong")}</Notice>}
        {ready?.path && !siteAddress() && serverInfo() && (
          <p class="muted small">
            {embedding("noSite")} <code>chuhe serve --site URL</code>
          </p>
        )}
      </div>
    </Dialog>
  );
}
