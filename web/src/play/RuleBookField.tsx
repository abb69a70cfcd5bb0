import { gameOf, parseRules } from "../games";
import { phrases } from "../i18n";
import type { Variant } from "../types";
import { Select } from "../ui";
import { choices } from "./choices";

const t = phrases({
  book: ["Rule book", "棋规", "棋規", "ルール", "경기 규칙", "Bộ luật"],
  wxf: ["World (WXF)", "世界象棋规则", "世界象棋規則", "世界（WXF）", "세계(WXF)", "Thế giới (WXF)"],
  chinese: [
    "Chinese (2020)",
    "中国棋规（2020）",
    "中國棋規（2020）",
    "中国（2020）",
    "중국(2020)",
    "Trung Quốc (2020)",
  ],
  points: ["On points", "计分制", "計分制", "点数制", "점수제", "Tính điểm"],
  kakao: ["Kakao", "Kakao", "Kakao", "カカオ", "카카오", "Kakao"],
  traditional: ["Traditional", "传统", "傳統", "伝統式", "승부제", "Truyền thống"],
  custom: ["Your own", "自定义", "自訂", "カスタム", "사용자 설정", "Tùy chỉnh"],
});

/** The switches of the rule book that was last chosen for a game. */
export function rememberedRules(variant: Variant): string {
  return gameOf(variant).books.find(({ name }) => name === choices.books.value[variant])?.rules ?? "";
}

/** Sets the switches on which a game's rule books differ, and leaves its others alone. */
export function RuleBookField(props: { variant: Variant; value: string; onChange: (rules: string) => void }) {
  const { books, variant } = gameOf(props.variant);
  if (books.length === 0) return null;
  const contested = new Set(books.flatMap(({ rules }) => [...parseRules(rules).keys()]));
  const chosen = parseRules(props.value);
  const current = books.find(({ rules }) =>
    [...contested].every((name) => parseRules(rules).get(name) === chosen.get(name)),
  );
  const names = [...books.map(({ name }) => name), ...(current ? [] : (["custom"] as const))];
  const choose = (name: (typeof names)[number]) => {
    const book = books.find((book) => book.name === name);
    if (!book) return;
    choices.books.value = { ...choices.books.value, [variant]: name };
    const others = [...chosen].filter(([name]) => !contested.has(name));
    props.onChange([...others, ...parseRules(book.rules)].map((pair) => pair.join("=")).join(","));
  };
  return (
    <Select
      label={t("book")}
      value={current?.name ?? "custom"}
      options={names.map((value) => ({ value, label: t(value) }))}
      onChange={choose}
    />
  );
}
