// Names, colours and marks for a board from another game.

import { colorName } from "../water-sort/color-names.js";
import { distance, nameAmong } from "./shades.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Palette } from "../water-sort/palettes.js" */
/** @typedef {{ name: string, hex: string, icon: string }} Colour */

/** What can be painted with, the commonest first. */
const STOCK = new Map(
  Object.entries({
    red: "#dc2f2a",
    blue: "#2f55d8",
    green: "#35ad48",
    yellow: "#f5dc3a",
    orange: "#f28a24",
    purple: "#8333c2",
    pink: "#f57bae",
    "light blue": "#62b8f2",
    brown: "#85501f",
    grey: "#8a8d91",
    lime: "#a5dc2e",
    "dark green": "#17632e",
    teal: "#1a9e96",
    white: "#f4f2ec",
    magenta: "#d62fb8",
    "dark blue": "#1d257a",
    "light green": "#7fe0a0",
    cyan: "#3ee3e6",
    "dark red": "#851426",
    olive: "#7d8f1c",
    lilac: "#b895ee",
    peach: "#f7bf96",
    "dark purple": "#4d1a70",
    black: "#222226",
  }),
);
const INITIALS = ["red", "blue", "green", "yellow", "orange", "purple"];
const GRAPHEMES = "Segmenter" in Intl ? new Intl.Segmenter() : undefined;

export const STOCK_NAMES = [...STOCK.keys()];

/** The characters of a text as a reader sees them, as far as the browser can tell. @param {string} text */
export const lettersOf = (text) =>
  GRAPHEMES ? Array.from(GRAPHEMES.segment(text), ({ segment }) => segment) : [...text];

/** @param {string} text */
export const isHex = (text) => /^#[\da-f]{6}$/i.test(text);

/**
 * @param {Colour[]} colours
 * @returns {Palette}
 */
export const paletteOf = (colours) => new Map(colours.map((colour) => [colour.name, colour]));

/**
 * The colours with these names added. No two share a mark, and no stock colour is used twice.
 * @param {Colour[]} colours
 * @param {string[]} names
 * @param {Schemas["Flavour"][]} [flavours] A flavour's name gets its colour and its fruit.
 */
export function withColours(colours, names, flavours = []) {
  const all = [...colours];
  const fresh = [...new Set(names)].filter((name) => all.every((one) => one.name !== name));
  const wishes = fresh.map((name) => {
    const word = name.toLowerCase();
    const flavour = STOCK.has(word) ? undefined : flavours.find((one) => one.name === word);
    const hex = flavour?.hex ?? hexNamed(INITIALS.find((one) => one[0] === word) ?? word);
    return { name, hex, icon: flavour?.icon };
  });
  for (const { name, hex, icon } of wishes) {
    const isFree = (/** @type {string} */ wish) => all.every((one) => one.hex !== wish);
    const others = [...all, ...wishes].flatMap((one) =>
      one.hex && isHex(one.hex) ? [one.hex] : [],
    );
    const apart = (/** @type {number} */ gap) =>
      [...STOCK.values()].find((wish) => others.every((other) => distance(wish, other) > gap));
    const spare = apart(45) ?? apart(0);
    const last = `hsl(${(all.length * 137.5) % 360} 55% ${30 + (all.length % 3) * 20}%)`;
    const shade = hex && isFree(hex) ? hex : (spare ?? last);
    all.push({ name, hex: shade, icon: markFor(name, all, icon) });
  }
  return all;
}

/**
 * A name of its own for each `#rrggbb`, and that very colour.
 * @param {string[]} hexes
 * @param {string[]} taken Names that other colours have.
 * @returns {Colour[]} In the order of `hexes`.
 */
export function nameColours(hexes, taken = []) {
  /** @type {Colour[]} */
  const colours = [];
  for (const hex of hexes) {
    const wish = nameAmong(hex, hexes);
    const isFree = (/** @type {string} */ name) =>
      !taken.includes(name) && colours.every((one) => one.name !== name);
    let name = wish;
    for (let number = 2; !isFree(name); number++) name = `${wish} ${number}`;
    colours.push({ name, hex, icon: markFor(name, colours) });
  }
  return colours;
}

/**
 * "LB" for light blue, and "B" for blue or, if that is taken, "Bl". The letters are those of the
 * reader's own name for the colour.
 * @param {string} name
 * @param {Colour[]} others
 * @param {string} [favourite]
 */
function markFor(name, others, favourite) {
  const words = colorName(name).trim().split(/\s+/).map(lettersOf);
  const [initial = "", ...rest] = words.flat();
  const first = rest.length > 0 ? initial.toUpperCase() : initial;
  const wishes = [
    favourite,
    words.length > 1 && first + (words.at(-1)?.[0] ?? "").toUpperCase(),
    /^\d\d$/.test(name) ? name : first,
    ...rest.map((letter) => first + letter),
    ...Array.from({ length: others.length + 1 }, (_, index) => `${index + 1}`),
  ];
  const isFree = (/** @type {string} */ wish) =>
    wish !== "?" && others.every((one) => one.icon !== wish);
  return wishes.filter((wish) => typeof wish === "string").find(isFree) ?? "";
}

/** @param {string} name In lower case. */
function hexNamed(name) {
  const word = name.replaceAll(" ", "").replace("gray", "grey");
  const stock = STOCK_NAMES.find((one) => one.replace(" ", "") === word);
  // Of the words that CSS takes for a colour, these stand for none of their own.
  const isKeyword = /^(inherit|initial|unset|revert|transparent|currentcolor)$/.test(word);
  const isKnown = /^([a-z]+|#[\da-f]{3})$/.test(word) && !isKeyword && CSS.supports("color", word);
  return stock ? STOCK.get(stock) : isKnown ? word : undefined;
}
