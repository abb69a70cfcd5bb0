import "./library.css";

export { Explorer } from "./Explorer";
export { SaveButton } from "./SaveButton";
