// Messages in the reader's language, and the ways to join them. They are in `languages/`.

import { isEmbedded } from "../embed/messages.js";
import { bundle, language } from "./language.js";

/** @typedef {string | false | null | undefined} Part One that is not a text is left out. */

/**
 * A message. Write its id as a whole literal, which is how a test finds the messages in use. Call
 * it when the text is needed and not when a module loads, since the language can change.
 * @param {string} id
 * @param {import("./fluent.js").Values} [values]
 */
export const t = (id, values = {}) => bundle.format(id, values);

/** @type {(id: string) => (...parts: Part[]) => string} */
const joiner =
  (id) =>
  (...parts) =>
    parts.reduce(
      (/** @type {string} */ first, second) =>
        first && second ? t(id, { first, second }) : first || second || "",
      "",
    );

/** Whole sentences, one after the other. */
export const sentences = joiner("join-sentences");

/** "full; must end empty". */
export const clauses = joiner("join-clauses");

/** "Order 5, hard, begun". */
export const details = joiner("join-details");

/** "1,200". @param {number} number */
export const numeral = (number) => bundle.numbers.format(number);

/** An estimate is never shown as a certainty. @param {number} chance */
export const percent = (chance) =>
  bundle.percentages.format(Math.min(0.99, Math.max(0.01, chance)));

/** "1, 2 or 3". @param {(string | number)[]} items */
export const either = (items) => bundle.choices.format(items.map(String));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toLocaleUpperCase(language) + text.slice(1);

/**
 * Typed text with the plain digits, letters and marks in place of a Japanese keyboard's.
 * @param {string} text
 */
export const halfWidth = (text) =>
  text.replace(/[\uff01-\uff5e\u3000]/g, (wide) => wide.normalize("NFKC")).replaceAll("、", ",");

/**
 * Adds the code of a series, except on the site whose series it is.
 * @param {string} text
 * @param {string} [code]
 */
export const withSeries = (text, code) => (code && !isEmbedded ? `${text} · ${code}` : text);
