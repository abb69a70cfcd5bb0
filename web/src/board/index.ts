export { Board } from "./Board";
export { formatFen, HAND_ROLES, parseFen, parseMove, type Setup } from "./position";
export type { Arrow, BoardProps, Brush, DiagramProps, Mark } from "./props";
