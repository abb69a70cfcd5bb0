import { Fragment } from "preact";
import { term } from "../../i18n";
import { resultText, switchTexts } from "../../referee";
import { Dialog, Select, TextField } from "../../ui";
import type { Study } from "../study";
import { t } from "./phrases";

const RESULTS = ["1-0", "0-1", "1/2-1/2"] as const;

/** The game's tags. The usual ones can be changed. */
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
    onChange: (value: string) => study.edit({ tags: [...new Map(tags).set(name, value)] }, undefined, name),
  });
  const results = RESULTS.map((result) => ({
    value: result as string,
    label: resultText({ result }, study.origin.variant),
  }));
  const others = tags.filter(([name, value]) => value && name !== "Result" && !Object.hasOwn(fields, name));
  return (
    <Dialog title={t("details")} onClose={onClose}>
      <div class="analysis-choices">
        {Object.entries(fields).map(([name, label]) => (
          <TextField key={name} label={label} maxLength={200} {...bind(name)} />
        ))}
        <Select
          label={t("result")}
          options={[{ value: "*", label: t("unfinished") }, ...results]}
          {...bind("Result")}
          value={study.tag("Result") || "*"}
        />
      </div>
      <dl class="analysis-tags">
        <dt>{t("rules")}</dt>
        <dd>{[term(study.origin.variant), ...switchTexts(study.origin.rules)].join(" · ")}</dd>
        {others.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
