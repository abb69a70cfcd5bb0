export type { Language } from "./languages";
export { moveText, type NotationName, notationFor } from "./notation";
export { language, type Phrase, phrases, translate } from "./phrases";
export { pieceName, sideName, term } from "./terms";
