// The levels that the stall offers, and what they are called.

import { queryText, readAddress } from "../common/address.js";
import { fetchCustomLevel } from "./custom.js";
import { fetchLevel } from "./level.js";

/** @import { Query } from "../common/api.js" */
/** @import { Level } from "./level.js" */
/**
 * @typedef {object} Order
 * @property {string} id Names it among the saved stars and games.
 * @property {string} hash Its address on this page.
 * @property {(signal: AbortSignal) => Promise<Level>} fetch
 * @property {string} title
 * @property {string} subtitle
 * @property {string} sky
 * @property {number} [number]
 * @property {Campaign} [campaign]
 */
/**
 * @typedef {object} Campaign Orders that are numbered from 1.
 * @property {string} name
 * @property {string} noun What one of its orders is called.
 * @property {string} prefix Of its orders' ids.
 * @property {string} hash What stands before an order's number in its address.
 * @property {Query} query Asks the service for it.
 */

/** @type {Campaign} */
export const CLASSIC = {
  name: "Classic",
  noun: "Order",
  prefix: "order/",
  hash: "#/stall/",
  query: {},
};
/** @type {Campaign} */
export const CARNIVAL = {
  name: "Carnival",
  noun: "Carnival order",
  prefix: "carnival/",
  hash: "#/stall/carnival/",
  query: { generator: 2 },
};

export const LAST_NUMBER = 1_000_000;
export const NIGHT = { sky: "night", name: "Night shift", first: 61, last: LAST_NUMBER };
export const DAY_SHIFTS = [
  { sky: "morning", name: "Morning shift", first: 1, last: 20 },
  { sky: "lunch", name: "Lunch shift", first: 21, last: 40 },
  { sky: "evening", name: "Evening shift", first: 41, last: 60 },
];

/**
 * @param {number} number
 * @param {Campaign} [campaign]
 * @returns {Order}
 */
export function numbered(number, campaign = CLASSIC) {
  const { sky, name } = DAY_SHIFTS.find(({ last }) => number <= last) ?? NIGHT;
  const [id, hash] = [campaign.prefix + number, campaign.hash + number];
  const fetch = fetchLevel.bind(null, `water-sort/levels/${number}`, campaign.query);
  return {
    id,
    hash,
    fetch,
    title: `${campaign.noun} ${number}`,
    subtitle: name,
    sky,
    number,
    campaign,
  };
}

/**
 * @param {string} [date] As YYYY-MM-DD. Today on the player's own calendar by default.
 * @returns {Order}
 */
export function daily(date = today()) {
  const id = `daily/${date}`;
  const [hash, fetch] = [`#/stall/${id}`, fetchLevel.bind(null, `water-sort/${id}`, {})];
  return { id, hash, fetch, title: "Daily special", subtitle: date, sky: "lunch" };
}

/**
 * @param {URLSearchParams} query
 * @returns {Order}
 */
export function custom(query) {
  const id = `custom${queryText(Object.fromEntries(query))}`;
  const [hash, fetch] = [`#/stall/${id}`, fetchCustomLevel.bind(null, query)];
  return { id, hash, fetch, title: "Custom order", subtitle: "From a link", sky: "evening" };
}

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The order named by what follows `#/stall/`, if there is one. @param {string} text */
export function orderAt(text) {
  if (text.startsWith("custom?")) return custom(readAddress(text).query);
  if (/^daily(\/\d{4}-\d\d-\d\d)?$/.test(text)) return daily(text.split("/")[1]);
  const [, prefix, digits] = /^(carnival\/)?(\d+)$/.exec(text) ?? [];
  const [number, campaign] = [Number(digits), prefix ? CARNIVAL : CLASSIC];
  return number >= 1 && number <= LAST_NUMBER ? numbered(number, campaign) : undefined;
}

/**
 * The first order from `first` on that has no stars yet.
 * @param {Map<string, number>} stars
 * @param {number} [first]
 * @param {Campaign} [campaign]
 */
export function firstOpen(stars, first = 1, campaign = CLASSIC) {
  let number = first;
  while (number < LAST_NUMBER && stars.has(numbered(number, campaign).id)) number++;
  return numbered(number, campaign);
}

/**
 * @param {{ first: number, last: number }} range
 * @param {Campaign} [campaign]
 */
export const ordersIn = ({ first, last }, campaign) =>
  Array.from({ length: last - first + 1 }, (_, place) => numbered(first + place, campaign));
