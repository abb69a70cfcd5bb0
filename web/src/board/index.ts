import "./board.css";
import "./tray.css";

export { chosenLook, PieceIcon } from "./art";
export { Board } from "./Board";
export { Diagram } from "./Diagram";
export { GuideButton } from "./guide/Guide";
export { LookChoices } from "./LookChoices";
export { capturableRoles, formatFen, parseFen, parseMove, type Setup } from "./position";
export type { Arrow, BoardProps, Brush, DiagramProps, Mark, Stroke } from "./props";
export { playSound, type Sound } from "./sound";
