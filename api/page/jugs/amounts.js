// Amounts as people type them: "5, 3", "5 and 3", "5L 3L", "5 gallons, 3 gallons", "1,500, 2,500".

import { numberOrText } from "../ui/forms.js";
import { unitNamed } from "./rules.js";

const UNIT =
  /(\d)[\s-]*((?:(?:milli)?lit(?:re|er)|gallon|quart|pint|cup|m?l|gal|qt|pt)s?)\b\.?(?:\s+jugs?\b)?/gi;
const SEPARATOR = /(?:,?(?:[\s;&]|\band\b),?)+/i;
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+$/;

/** One amount. What is no number is left as text. @param {string} text */
export function readAmount(text) {
  const bare = text.replace(UNIT, "$1").trim();
  return numberOrText(THOUSANDS.test(bare) ? bare.replaceAll(",", "") : bare);
}

/**
 * A comma marks thousands only where something else parts the amounts. So "100,200" is two jugs,
 * as the page's addresses write them.
 * @param {string} text
 */
export function readAmounts(text) {
  const words = text.replace(UNIT, "$1 ").split(SEPARATOR).filter(Boolean);
  const isOneAmount = (/** @type {string} */ word) => words.length > 1 && THOUSANDS.test(word);
  const amounts = words.flatMap((word) => (isOneAmount(word) ? [word] : word.split(",")));
  return amounts.filter(Boolean).map(readAmount);
}

/** The different units that follow the amounts in a text. @param {string} text */
export const unitsIn = (text) => [
  ...new Set(Array.from(text.matchAll(UNIT), (match) => unitNamed(match[2]))),
];
