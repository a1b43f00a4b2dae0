// A flavour's icon is an emoji, and is shown as the fruit of the service's own drawings.

import { svg } from "../ui/dom.js";
import { FRUIT_PATHS } from "./fruit-paths.js";

/**
 * The fruit around the origin, or nothing for a mark that is no flavour's.
 * @param {string} icon
 */
export function drawnFruit(icon) {
  const paths = Object.hasOwn(FRUIT_PATHS, icon) ? FRUIT_PATHS[icon] : undefined;
  const parts = paths?.map((attributes) => svg("path", attributes));
  return parts && svg("g", { class: "drawn-fruit", transform: "scale(0.72)" }, ...parts);
}

/** A colour's mark, to stand where text does. @param {string} icon */
export function inlineMark(icon) {
  const fruit = drawnFruit(icon);
  const box = { class: "inline-fruit", viewBox: "-16 -16 32 32", role: "img", "aria-label": icon };
  return fruit ? svg("svg", box, fruit) : icon;
}
