// Saved stars as an address, such as `#/stall/stars?total=14&orders=1_3323,9_1&daily=2027-03-02_2`.
// Each run names its first order, then has a digit for it and for each order or day that follows.

import { queryText } from "../routing/address.js";
import { totalOf } from "../storage/saved-stars.js";
import { CARNIVAL, CLASSIC, LAST_NUMBER } from "./orders.js";

const DAY_MS = 86_400_000;

/** @import { Campaign } from "./orders.js" */
/**
 * @typedef {object} Series Orders that follow each other.
 * @property {string} prefix Of their ids.
 * @property {(name: string) => number} placeOf
 * @property {(place: number) => string | undefined} nameAt
 */

/**
 * @param {Campaign} campaign
 * @returns {Series}
 */
const seriesOf = ({ prefix }) => ({
  prefix,
  placeOf: Number,
  nameAt: (number) =>
    Number.isInteger(number) && number >= 1 && number <= LAST_NUMBER ? `${number}` : undefined,
});

/** By the name of their parameter. @type {Record<string, Series>} */
const SERIES = {
  orders: seriesOf(CLASSIC),
  carnival: seriesOf(CARNIVAL),
  daily: {
    prefix: "daily/",
    placeOf: (date) => Date.parse(date) / DAY_MS,
    nameAt: (day) => /^\d{4}-\d\d-\d\d/.exec(new Date(day * DAY_MS).toJSON() ?? "")?.[0],
  },
};

/**
 * The results of a series in order, without any whose key is damaged.
 * @param {Series} series
 * @param {Map<string, number>} stars
 */
function resultsIn({ prefix, placeOf, nameAt }, stars) {
  const results = [...stars].flatMap(([id, earned]) => {
    const name = id.slice(prefix.length);
    const place = placeOf(name);
    return id.startsWith(prefix) && nameAt(place) === name ? [{ name, place, earned }] : [];
  });
  return results.sort((a, b) => a.place - b.place);
}

/** @param {Map<string, number>} stars */
export function starsToHash(stars) {
  const query = { total: 0 };
  for (const [parameter, series] of Object.entries(SERIES)) {
    let runs = "";
    let next = NaN;
    for (const { name, place, earned } of resultsIn(series, stars)) {
      runs += place === next ? earned : `,${name}_${earned}`;
      next = place + 1;
      query.total += earned;
    }
    Object.assign(query, { [parameter]: runs.slice(1) });
  }
  return `#/stall/stars${queryText(query)}`;
}

/**
 * The stars in a link, or nothing if it is damaged. A link that was cut short misses its total.
 * @param {URLSearchParams} query
 */
export function starsFromQuery(query) {
  /** @type {Map<string, number>} */
  const stars = new Map();
  for (const [parameter, { prefix, placeOf, nameAt }] of Object.entries(SERIES)) {
    for (const run of query.get(parameter)?.split(",") ?? []) {
      const [, first = "", digits = ""] = /^(.+)_([123]+)$/.exec(run) ?? [];
      if (nameAt(placeOf(first)) !== first) return undefined;
      for (const [offset, digit] of [...digits].entries()) {
        const name = nameAt(placeOf(first) + offset);
        if (name) stars.set(prefix + name, Number(digit));
      }
    }
  }
  return stars.size > 0 && totalOf(stars) === Number(query.get("total")) ? stars : undefined;
}
