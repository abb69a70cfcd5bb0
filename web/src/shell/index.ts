export { isGuest } from "./guest";
export { address, navigate, type Page, type PageProps, replaceAddress } from "./router";
