export { isGuest } from "./guest";
export { lazily } from "./lazily";
export { pathOfLink, publicLink, siteAddress } from "./links";
export { NeedsProgram } from "./NeedsProgram";
export { address, navigate, type Page, type PageProps, replaceAddress } from "./router";
