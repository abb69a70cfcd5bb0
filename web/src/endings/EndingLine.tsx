import { errorText } from "../api";
import type { VerdictView } from "../api/generated/endings";
import { language, sideName } from "../i18n";
import type { Variant } from "../types";
import { Button, Icon, Progress } from "../ui";
import { t } from "./phrases";
import type { Heard, Tables } from "./tables";
import "./endings.css";

const amount = (value: number, unit: string, unitDisplay: "long" | "short") =>
  value.toLocaleString(language.value, { style: "unit", unit, unitDisplay, maximumSignificantDigits: 1 });

function offerText({ seconds, bytes }: { seconds: number; bytes: number }): string {
  const time = seconds < 55 ? amount(seconds, "second", "long") : amount(seconds / 60, "minute", "long");
  return t("offer", { time, size: amount(bytes / 1e6, "megabyte", "short") });
}

function verdictText({ winner, mateIn }: VerdictView, variant: Variant): string {
  return winner ? t("wins", { side: sideName(winner, variant), moves: mateIn }) : t("drawn");
}

function Finding({ news, tables, variant }: { news?: Heard; tables: Tables; variant: Variant }) {
  switch (news?.state) {
    case "known":
      return (
        <p>
          <strong>{verdictText(news.verdict, variant)}</strong>
          {news.verdict.limitComesFirst && <span class="muted"> ({t("pastLimit")})</span>}
        </p>
      );
    case "offered":
      return (
        <>
          <p>{news.drawn ? <strong>{t("drawn")}</strong> : <span class="muted">{offerText(news)}</span>}</p>
          {!news.drawn && (
            <Button size="small" onClick={tables.make}>
              {t("make")}
            </Button>
          )}
        </>
      );
    case "too-large":
      return <p>{news.drawn ? <strong>{t("drawn")}</strong> : <span class="muted">{t("tooLarge")}</span>}</p>;
    case "trouble":
      return <p class="muted">{news.error ? errorText(news.error) : t("reconnecting")}</p>;
    default:
      return <p class="muted">{t("looking")}</p>;
  }
}

/** The tables' verdict in one line, or what it would take to have one. */
export function EndingLine({ tables, variant }: { tables: Tables; variant: Variant }) {
  const making = tables.making.value;
  if (!making && !tables.apply.value) return null;
  return (
    <section class="ending-line" aria-label={t("ending")}>
      <Icon name="target" />
      {making?.state === "making" ? (
        <div>
          <p class="muted">{t("making")}</p>
          <Progress value={making.share} label={t("making")} />
        </div>
      ) : (
        <Finding news={making ?? tables.current.value} {...{ tables, variant }} />
      )}
      {making && (
        <Button key="stop" size="small" onClick={tables.stop}>
          {t("stop")}
        </Button>
      )}
    </section>
  );
}

/** For a draw that is proved without its table, which would also judge each move. */
export function Offer({ tables }: { tables: Tables }) {
  const news = tables.current.value;
  if (news?.state !== "offered" || !news.drawn || tables.making.value) return null;
  return (
    <div class="stack ending-notes">
      <p class="muted">{offerText(news)}</p>
      <Button size="small" onClick={tables.make}>
        {t("make")}
      </Button>
    </div>
  );
}
