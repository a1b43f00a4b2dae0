// What marks a special cup, as in the service's drawings. Each sign has a shape or a word of its
// own, so none rests on colour. The origin is the middle of the rim.

import { html, sprite, svg } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { drawnFruit, inlineMark } from "./fruit.js";
import { lookOf } from "./palettes.js";

/** @import { Look, Palette } from "./palettes.js" */
/** @import { Cup, Lock } from "./rules.js" */

/**
 * A sprite with its origin at a point.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 */
export const spriteAt = (name, x, y) => svg("use", { href: `#${name}`, x, y });

/**
 * A colour's mark on a white disc, 18 in radius before it is scaled.
 * @param {Look} look
 * @param {string} transform
 */
export const fruit = ({ icon }, transform) =>
  svg(
    "g",
    { class: "fruit", transform },
    svg("circle", { r: 18 }),
    drawnFruit(icon) ?? svg("text", {}, icon),
  );

/**
 * A padlock on a lid, bearing what opens it.
 * @param {Lock} lock
 * @param {Palette} palette
 */
function padlock(lock, palette) {
  const shackle = svg("path", { class: "shackle", d: "M-13-24v-5a13 13 0 0 1 26 0v9" });
  const body = svg("rect", { class: "brass", x: -32, y: -26, width: 64, height: 37, rx: 7 });
  return svg("g", { class: "padlock" }, sprite("lid"), shackle, body, ...condition(lock, palette));
}

/**
 * @param {Lock} lock
 * @param {Palette} palette
 */
function condition(lock, palette) {
  if ("key" in lock) return [spriteAt("key", -15, -7), words(`#${lock.key.cup + 1}`, 14, 19)];
  if ("moves" in lock) return [words(`${lock.moves}`, -9, 25), spriteAt("drop", 20, -8.5)];
  const tick = spriteAt("tick", 21, -7);
  if ("cups" in lock) {
    const all = lock.cups.map((cup) => cup + 1).join("/");
    return [words(`#${all.length > 5 ? all.replace(/\/.*/, "…") : all}`, -9, 25), tick];
  }
  if (!("color" in lock)) return [words(`${lock.completed}×`, -9, 25), tick];
  const [look, { completed = 1 }] = [lookOf(palette, lock.color), lock];
  const x = completed > 1 ? 16 : -10;
  const ring = svg("circle", { class: "juice", cx: x, cy: -7.5, r: 17, fill: look.hex });
  const colour = [ring, fruit(look, `translate(${x} -7.5) scale(.75)`)];
  return completed > 1 ? [words(`${completed}×`, -16, 24), ...colour] : [...colour, tick];
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} size For up to two characters. More are smaller.
 */
const words = (text, x, size) =>
  svg("text", { x, y: -7, "font-size": size * Math.min(1, 2.8 / text.length) }, text);

/** A colour's mark in a ring of that colour, to stand among words. @param {Look} look */
export const ringedMark = ({ hex, icon }) =>
  html("b", { class: "ringed", "--juice": hex }, inlineMark(icon));

/**
 * The signs that a cup's rules put on its glass. Later ones cover earlier ones.
 * @param {Cup} cup
 * @param {number} height That of the glass.
 * @param {Palette} palette
 */
export function ruleSigns({ gives, takesAny, isTarget, lock }, height, palette) {
  const signs = [
    !gives && spriteAt("clamps", 0, height + 6),
    takesAny && sprite("funnel"),
    lock && padlock(lock, palette),
    isTarget && spriteAt("target-plate", -27, lock ? 26 : 4),
  ];
  return signs.filter((sign) => sign instanceof SVGElement);
}

/**
 * The words under a cup.
 * @param {Cup} cup
 * @param {Palette} palette
 */
export function tags({ gives, receives, only, spare, takesAny, isTarget }, palette) {
  const way = gives ? !receives && t("tag-out-only") : receives ? t("tag-in-only") : t("tag-shut");
  const contents = [
    isTarget && [t("tag-target")],
    way && [way],
    only !== undefined && [ringedMark(lookOf(palette, only)), t("tag-only")],
    takesAny && [t("tag-any")],
    spare && [t("tag-spare")],
  ];
  return contents.flatMap((content) => (content ? [html("span", {}, ...content)] : []));
}
