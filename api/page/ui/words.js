// Plurals, lists and other small pieces of English.

import { isEmbedded } from "../embed/messages.js";

const LISTS = new Intl.ListFormat("en-GB");
const CHOICES = new Intl.ListFormat("en-GB", { type: "disjunction" });

/**
 * "1 pour", "1,200 pours".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** An estimate is never shown as a certainty. @param {number} chance */
export const percent = (chance) => `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;

/** "1, 2 and 3". @param {(string | number)[]} items */
export const listed = (items) => LISTS.format(items.map(String));

/** "1, 2 or 3". @param {(string | number)[]} items */
export const either = (items) => CHOICES.format(items.map(String));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Adds the code of a series, except on the site whose series it is.
 * @param {string} text
 * @param {string} [code]
 */
export const withSeries = (text, code) => (code && !isEmbedded ? `${text} · ${code}` : text);
