// Amounts as people type them: "5, 3", "5 and 3", "5L 3L", "5 gallons, 3 gallons", "1,500, 2,500".
// The reader's own words and separators, as in "5 und 3 Liter", are first put into that form.

import { numberOrText } from "../ui/forms.js";
import { FALLBACK, language } from "../ui/language.js";
import { halfWidth, numeral, t } from "../ui/words.js";
import { unitNamed } from "./rules.js";

const UNIT =
  /(\d)[\s-]*((?:(?:milli)?lit(?:re|er)|gallon|quart|pint|cup|m?l|gal|qt|pt)s?)\b\.?(?:\s+jugs?\b)?/gi;
const SEPARATOR = /(?:,?(?:[\s;&]|\band\b),?)+/i;
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+$/;

/** The messages that list the reader's words, and what stands for those words in an address. */
const TYPED_WORDS = new Map([
  ["typed-millilitre", " millilitres"],
  ["typed-litre", " litres"],
  ["typed-gallon", " gallons"],
  ["typed-quart", " quarts"],
  ["typed-pint", " pints"],
  ["typed-cup", " cups"],
  ["typed-filler", ""],
  ["typed-and", " and"],
]);

/**
 * Typed amounts in the one form that every language reads alike, and so fit for an address.
 * @param {string} typed
 */
export function plainAmounts(typed) {
  let text = halfWidth(typed).normalize();
  if (language === FALLBACK) return text;
  if (numeral(10_000).includes(".")) {
    text = text.replace(/(?<![\d.])[1-9]\d{0,2}(\.\d{3})+(?![\d.])/g, (one) =>
      one.replaceAll(".", ""),
    );
  }
  for (const [id, plain] of TYPED_WORDS) {
    const words = t(id).replaceAll(", ", "|");
    const word = new RegExp(`[\\s-]*(?<!\\p{sc=Latin})(?:${words})(?!\\p{sc=Latin})\\s*`, "giu");
    text = text.replace(word, `${plain} `);
  }
  return text.replace(/ +/g, " ").replaceAll(" ,", ",").trim();
}

/** One amount. What is no number is left as text. @param {string} text */
export function readAmount(text) {
  const bare = plainAmounts(text).replace(UNIT, "$1").trim();
  return numberOrText(THOUSANDS.test(bare) ? bare.replaceAll(",", "") : bare);
}

/**
 * A comma marks thousands only where something else parts the amounts. So "100,200" is two jugs,
 * as the page's addresses write them.
 * @param {string} text
 */
export function readAmounts(text) {
  const words = plainAmounts(text).replace(UNIT, "$1 ").split(SEPARATOR).filter(Boolean);
  const isOneAmount = (/** @type {string} */ word) => words.length > 1 && THOUSANDS.test(word);
  const amounts = words.flatMap((word) => (isOneAmount(word) ? [word] : word.split(",")));
  return amounts.filter(Boolean).map(readAmount);
}

/** The different units that follow the amounts in a text. @param {string} text */
export const unitsIn = (text) => [
  ...new Set(Array.from(plainAmounts(text).matchAll(UNIT), (match) => unitNamed(match[2]))),
];
