import { host } from "#host";
import { serverInfo } from "../api";

/** Where the static site is: here, or where the native program was told that it is. */
export function siteAddress(): string | undefined {
  if (!host.native) return new URL(".", location.href).href;
  const told = serverInfo()?.site?.replace(/(index\.html)?([?#].*)?$/, "");
  return told && !told.endsWith("/") ? `${told}/` : told;
}

/** A link to a path of the app, for other people. */
export function publicLink(path: string): string {
  const site = siteAddress();
  return site ? `${site}#${path}` : location.origin + path;
}

/** The path in a link that any Chuhe has made, on any site or computer. */
export function pathOfLink(text: string): string | undefined {
  return /^https?:\/\/[^\s/#]+(?:\/[^\s#]*#)?(\/\S*)$/.exec(text.trim())?.[1];
}
