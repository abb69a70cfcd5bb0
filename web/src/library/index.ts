import "./library.css";

export { Explorer } from "./Explorer";
