import { gameName } from "../../i18n";
import { resultText, switchTexts } from "../../referee";
import { Dialog, Select, TextField } from "../../ui";
import { t as page } from "../phrases";
import type { Study } from "../study";
import { t } from "./phrases";

const RESULTS = ["1-0", "0-1", "1/2-1/2"] as const;

/** The game's tags, for changing: the usual ones, and any others that it came with. */
export function DetailsDialog({ study, onClose }: { study: Study; onClose: () => void }) {
  const { tags } = study.content.value;
  const fields = {
    Red: study.sideName("red"),
    Black: study.sideName("black"),
    Event: t("event"),
    Site: t("site"),
    Date: t("date"),
  };
  const bind = (name: string) => ({
    value: tags.find(([known]) => known === name)?.[1] ?? "",
    onChange: (value: string) => study.setTag(name, value),
  });
  const results = RESULTS.map((result) => ({
    value: result as string,
    label: resultText({ result }, study.origin.variant),
  }));
  const others = tags.filter(([name]) => !["Title", "Result", ...Object.keys(fields)].includes(name));
  return (
    <Dialog title={t("details")} onClose={onClose}>
      <TextField label={page("title")} {...bind("Title")} />
      <div class="analysis-choices">
        {Object.entries(fields).map(([name, label]) => (
          <TextField key={name} label={label} {...bind(name)} />
        ))}
        <Select
          label={t("result")}
          options={[{ value: "*", label: t("unfinished") }, ...results]}
          {...bind("Result")}
          value={study.tag("Result") || "*"}
        />
        {others.map(([name]) => (
          <TextField key={name} label={name} {...bind(name)} />
        ))}
      </div>
      <dl class="analysis-tags">
        <dt>{t("rules")}</dt>
        <dd>{[gameName(study.origin.variant), ...switchTexts(study.origin.rules)].join(" · ")}</dd>
      </dl>
    </Dialog>
  );
}
