import "./board.css";
import "./tray.css";

export { chosenLook, PieceIcon } from "./art";
export { Board } from "./Board";
export { Diagram } from "./Diagram";
export { GuideButton } from "./guide/Guide";
export { LookChoices } from "./LookChoices";
export {
  capturableRoles,
  formatFen,
  isUnpromoted,
  lastRank,
  parseFen,
  parseMove,
  type Setup,
  withRightsRenewed,
} from "./position";
export type { Arrow, BoardProps, Brush, DiagramProps, Mark, Stroke } from "./props";
export { playSound, type Sound } from "./sound";
