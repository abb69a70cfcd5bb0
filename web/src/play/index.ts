export { playerName } from "./names";
