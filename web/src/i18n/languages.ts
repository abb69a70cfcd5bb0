/** In the order of the columns of every phrase table. */
export const LANGUAGES = ["en", "zh-Hans", "zh-Hant", "ja", "ko", "vi"] as const;

export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
  ja: "日本語",
  ko: "한국어",
  vi: "Tiếng Việt",
};

function match(tag: string): Language | undefined {
  const [base, ...rest] = tag.toLowerCase().split(/[-_]/);
  if (base !== "zh" && base !== "yue") return LANGUAGES.find((language) => language === base);
  if (rest.includes("hans")) return "zh-Hans";
  const traditional = base === "yue" || rest.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
  return traditional ? "zh-Hant" : "zh-Hans";
}

/** The first of the browser's languages that we speak, or English. */
export function bestLanguage(preferred: readonly string[]): Language {
  return preferred.map(match).find(Boolean) ?? "en";
}
