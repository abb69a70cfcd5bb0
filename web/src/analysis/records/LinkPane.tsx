import { errorText, serverInfo, useFetched } from "../../api";
import { t as embedding } from "../../embed/phrases";
import { publicLink, siteAddress } from "../../shell";
import { Notice } from "../../ui";
import { linkTo } from "../sources";
import type { Study } from "../study";
import { CopyField } from "./CopyField";
import { t } from "./phrases";
import { wholeGame } from "./sharing";

export function LinkPane({ study }: { study: Study }) {
  const site = siteAddress();
  const { value: whole, error } = useFetched(
    async (signal) => ({ site, ...(await wholeGame(study, site, signal)) }),
    [site],
  );
  return (
    <>
      <CopyField label={t("positionLink")} value={publicLink(linkTo(study))} />
      <CopyField label="FEN" value={study.node.value.board.fen} />
      {whole?.path && <CopyField label={embedding("gameLink")} value={publicLink(whole.path)} />}
      {whole?.snippet && <CopyField label={embedding("snippet")} value={whole.snippet} />}
      {whole && (!whole.path || (whole.site && !whole.snippet)) && <Notice>{embedding("tooLarge")}</Notice>}
      {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
      {!site && serverInfo() && (
        <p class="muted small">
          {embedding("noSite")} <code>chuhe serve --site URL</code>
        </p>
      )}
    </>
  );
}
