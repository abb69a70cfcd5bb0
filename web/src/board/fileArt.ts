import type { Art } from "../api";

const ELEMENTS = /^(svg|defs|g|use|path|rect|circle|ellipse|line|polygon|text|(linear|radial)Gradient|stop|clipPath)$/;
const installed = new Set<string>();

/** Puts a sprite's definitions where every board can refer to them. */
export function installSprite(svg: string, prepare?: (sprite: Element) => void) {
  const sprite = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  prepare?.(sprite);
  sprite.setAttribute("class", "board-sprite");
  sprite.setAttribute("aria-hidden", "true");
  document.documentElement.append(sprite);
}

/** An embedded board's art comes from its address, which anyone can write. */
function keepOnlyShapes(sprite: Element) {
  if (sprite.localName !== "svg") throw new Error("the art is no picture");
  for (const element of [sprite, ...sprite.querySelectorAll("*")]) {
    if (!ELEMENTS.test(element.localName)) element.remove();
    for (const { name, localName, value } of [...element.attributes]) {
      const leadsOut = localName === "href" ? !value.startsWith("#") : /url\((?!#)|\\/i.test(value);
      if (leadsOut || /^(on|style)/i.test(localName)) element.removeAttribute(name);
    }
  }
}

/** Makes the boards and pieces of a game from a file drawable. */
export async function installArt(arts: readonly Art[]) {
  const { default: outlines } = await import("../../../crates/diagram/art/games.svg?raw");
  for (const { name, svg } of [{ name: "", svg: outlines }, ...arts]) {
    if (!installed.has(name)) installSprite(svg, name ? keepOnlyShapes : undefined);
    installed.add(name);
  }
}
