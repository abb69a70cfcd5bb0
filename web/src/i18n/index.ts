export type { Language } from "./languages";
export { moveText, notationFor } from "./notation";
export { labelIn, language, listed, type Phrase, phrases, translate } from "./phrases";
export { gameName, pieceName, sideName, term } from "./terms";
