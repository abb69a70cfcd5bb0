export { computerName, playerName } from "./names";
