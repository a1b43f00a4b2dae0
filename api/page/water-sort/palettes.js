// The look of each label on a board: its colour and its mark.

import { call } from "../service/api.js";
import { capitalised } from "../ui/words.js";
import { ruleColorsOf, seenLayers } from "./rules.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Position } from "./rules.js" */
/** @typedef {{ hex: string, icon: string }} Look */
/** @typedef {Map<string, Look>} Palette By a colour's label. */

const COLOUR_INITIALS = new Map(
  Object.entries({ r: "crimson", g: "green", b: "royalblue", y: "gold", o: "orange", p: "purple" }),
);
/** Eight steps of this many degrees give hues that lie apart. The next eight differ in shade. */
const GOLDEN_ANGLE = 137.5;

/**
 * @param {Palette} palette
 * @param {string} label
 */
export const lookOf = (palette, label) => palette.get(label) ?? { hex: "#cccccc", icon: "" };

/** @type {Schemas["Flavour"][] | undefined} */
let knownFlavours;

/** The service's built-in colours, or none if they cannot be had. @param {AbortSignal} [signal] */
export async function fetchFlavours(signal) {
  knownFlavours ??= await call("Flavours", "water-sort/flavours", { signal }).then(
    ({ flavours }) => flavours,
    () => undefined,
  );
  return knownFlavours ?? [];
}

/**
 * Gives each of a puzzle's labels a look. A flavour keeps its fruit; any other label shows its
 * first letters. No two share a colour or a mark, and what can be seen at the start chooses first, so
 * that its look tells nothing of what is hidden.
 * @param {Position} start
 * @param {Schemas["Flavour"][]} flavours
 */
export function paletteFor(start, flavours) {
  const { cups } = start;
  const shown = [...cups.flatMap(seenLayers), ...ruleColorsOf(start)];
  const seen = new Set(shown.filter((one) => one !== undefined));
  const labels = new Set([...[...seen].sort(), ...cups.flatMap((cup) => cup.layers).sort()]);

  /** @type {Palette} */
  const palette = new Map();
  for (const label of labels) {
    const [word, place, taken] = [label.toLowerCase(), palette.size, [...palette.values()]];
    const flavour = flavours.find(({ name, icon }) => word === name || word === icon);
    const initial = opening(label, 1);
    const isShared = [...seen].some((other) => other !== label && opening(other, 1) === initial);
    const letters = opening(label, isShared || /^\d+$/.test(label) ? 2 : 1);
    const icon = [flavour?.icon, letters, initial + [...label].at(-1)].find(
      (wish) => wish && taken.every((look) => look.icon !== wish),
    );
    const hex = [flavour?.hex, colourNamed(word)].find(
      (wish) => wish && taken.every((look) => look.hex !== wish),
    );
    const lightness = [60, 35, 80][Math.floor(place / 8) % 3];
    palette.set(label, {
      hex: hex ?? `hsl(${(15 + place * GOLDEN_ANGLE) % 360} 70% ${lightness}%)`,
      icon: icon ?? `${initial}·${place + 1}`,
    });
  }
  return palette;
}

/**
 * @param {string} label
 * @param {number} letters
 */
const opening = (label, letters) =>
  capitalised([...label.replace(/^#(?=.)/, "")].slice(0, letters).join(""));

/** @param {string} word */
function colourNamed(word) {
  const name = COLOUR_INITIALS.get(word) ?? word;
  // Of the words that CSS takes for a colour, these stand for none of their own.
  const isKeyword = /^(inherit|initial|unset|revert|transparent|currentcolor)$/.test(name);
  return /^([a-z]+|#[\da-f]{6})$/.test(name) && !isKeyword && CSS.supports("color", name)
    ? name
    : undefined;
}
