import { useState } from "preact/hooks";
import { host } from "#host";
import { errorText } from "../api";
import { NeedsProgram } from "../shell";
import { LinkButton, Notice } from "../ui";
import { EngineOptions } from "./EngineOptions";
import { listError, registered, useOwnEngines } from "./known";
import { t } from "./page-phrases";
import { t as word } from "./phrases";
import "./engines.css";

/** An engine is started only when its card is opened. */
function EngineCard({ name, opened }: { name: string; opened: boolean }) {
  const [open, setOpen] = useState(opened);
  return (
    <details class="card engines-card" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <bdi>{name}</bdi>
      </summary>
      {open && <EngineOptions name={name} />}
    </details>
  );
}

export function EnginesPage({ query }: { query: URLSearchParams }) {
  const names = useOwnEngines();
  const folder = registered.value?.folder;
  return (
    <div class="page engines">
      <h1>{word("ownEngines")}</h1>
      {!host.native && (
        <NeedsProgram what="engines">
          <LinkButton size="small" icon="analysis" href="/analysis">
            {t("toAnalysis")}
          </LinkButton>
        </NeedsProgram>
      )}
      {listError.value !== undefined && <Notice tone="error">{errorText(listError.value)}</Notice>}
      {names.map((name) => (
        <EngineCard key={name} name={name} opened={name === query.get("open")} />
      ))}
      {folder && (
        <section class="card stack">
          <p>{t("about")}</p>
          <p>
            {t("byCommand")} <code>chuhe engines add ./pikafish</code>
          </p>
          <p>
            {t("byFolder")} <code>{folder}</code>
          </p>
        </section>
      )}
    </div>
  );
}
