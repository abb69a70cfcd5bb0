import { storedChoice } from "../../settings";
import { Dialog, Tabs } from "../../ui";
import { bound } from "../desk";
import type { Study } from "../study";
import { LinkPane } from "./LinkPane";
import { PicturePane } from "./PicturePane";
import { t } from "./phrases";
import { RecordPane } from "./RecordPane";

const tab = storedChoice("analysis.share", ["link", "record", "picture"]);

export function ShareDialog({ study, onClose }: { study: Study; onClose: () => void }) {
  const tabs = [
    { value: "link", label: t("link"), icon: "link" },
    { value: "record", label: t("record"), icon: "file" },
    { value: "picture", label: t("picture"), icon: "image" },
  ] as const;
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <div class="analysis-share">
        <Tabs label={t("share")} tabs={tabs} {...bound(tab)}>
          {tab.value === "link" && <LinkPane study={study} />}
          {tab.value === "record" && <RecordPane study={study} />}
          {tab.value === "picture" && <PicturePane study={study} />}
        </Tabs>
      </div>
    </Dialog>
  );
}
