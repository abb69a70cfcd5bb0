export { MastersCredit } from "./MastersCredit";
export { hasOpenings, OpeningCodes, OpeningLine, openingName } from "./names";
