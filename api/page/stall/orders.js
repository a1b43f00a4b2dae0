// The levels that the stall offers, and what they are called.

import { queryText, readAddress } from "../routing/address.js";
import {
  allowOnly,
  codeIn,
  DAILY,
  DAILY_SETTINGS,
  dailyIn,
  madeWith,
  SETTINGS,
  today,
} from "../routing/parameters.js";
import { badLink, Failure } from "../service/failures.js";
import { starsOf } from "../storage/saved-stars.js";
import { t } from "../ui/words.js";
import { fetchCustomLevel, LAYOUT_FIELDS } from "./custom-level.js";
import { fetchLevel } from "./level.js";

/** @import { Address } from "../routing/address.js" */
/** @import { Query } from "../service/api.js" */
/** @import { Level } from "./level.js" */
/**
 * @typedef {object} Order
 * @property {string} id Names it among the saved stars and games.
 * @property {string} hash Its address on this page.
 * @property {(signal: AbortSignal) => Promise<Level>} fetch
 * @property {string} title
 * @property {string} subtitle
 * @property {string} sky
 * @property {string} [code] Of its series, unless that is the classic one.
 * @property {Record<string, string>} [settings] Those that it was made with.
 * @property {string} [date] Of a daily order.
 * @property {number} [number]
 * @property {Campaign} [campaign]
 */
/**
 * @typedef {object} Campaign Orders that are numbered from 1.
 * @property {string} name The message that names it.
 * @property {string} title The one that names each of its orders.
 * @property {string} prefix Of its orders' ids.
 * @property {string} hash What stands before an order's number in its address.
 * @property {Query} query Asks the service for it.
 * @property {string} [code] Makes it a series of its own.
 */

/** @type {Campaign} */
export const CLASSIC = {
  name: "campaign-classic",
  title: "order-classic",
  prefix: "order/",
  hash: "#/stall/",
  query: {},
};
/** @type {Campaign} */
export const CARNIVAL = {
  name: "campaign-carnival",
  title: "order-carnival",
  prefix: "carnival/",
  hash: "#/stall/carnival/",
  query: { generator: 2 },
};

export const LAST_NUMBER = 1_000_000;
export const NIGHT = { sky: "night", name: "shift-night", first: 61, last: LAST_NUMBER };
export const DAY_SHIFTS = [
  { sky: "morning", name: "shift-morning", first: 1, last: 20 },
  { sky: "lunch", name: "shift-lunch", first: 21, last: 40 },
  { sky: "evening", name: "shift-evening", first: 41, last: 60 },
];

/**
 * @param {number} number
 * @param {Campaign} [campaign]
 * @returns {Order}
 */
export function numbered(number, campaign = CLASSIC) {
  const { sky, name } = DAY_SHIFTS.find(({ last }) => number <= last) ?? NIGHT;
  const { code = "" } = campaign;
  const ending = number + queryText({ code });
  const [id, hash] = [campaign.prefix + ending, campaign.hash + ending];
  const fetch = fetchLevel.bind(null, `water-sort/levels/${number}`, { ...campaign.query, code });
  return {
    id,
    hash,
    fetch,
    title: t(campaign.title, { number: String(number) }),
    subtitle: t(name),
    sky,
    code,
    number,
    campaign,
  };
}

/**
 * @param {string} [date] As YYYY-MM-DD. Today on the player's own calendar by default.
 * @param {Campaign} [campaign] The one whose code and generator it has.
 * @param {string} [sealed] "true" for the sealed series.
 * @returns {Order}
 */
export function daily(date = today(), { code = "", query } = CLASSIC, sealed = "") {
  const series = { code, ...query, sealed };
  const id = `daily/${date}${queryText(series)}`;
  const [hash, fetch] = [
    `#/stall/${id}`,
    fetchLevel.bind(null, `water-sort/daily/${date}`, series),
  ];
  return { id, hash, fetch, title: t("order-daily"), subtitle: date, sky: "lunch", code, date };
}

/**
 * @param {URLSearchParams} query
 * @returns {Order}
 */
function custom(query) {
  allowOnly(query, ["puzzle", ...LAYOUT_FIELDS, "extra_cups", "extra_capacity"]);
  const id = `custom${queryText(Object.fromEntries(query))}`;
  const [hash, fetch] = [`#/stall/${id}`, fetchCustomLevel.bind(null, query)];
  return {
    id,
    hash,
    fetch,
    title: t("order-custom"),
    subtitle: t("order-custom-subtitle"),
    sky: "evening",
  };
}

/**
 * @param {URLSearchParams} query
 * @returns {Order}
 */
function made(query) {
  const settings = madeWith(query, SETTINGS["water-sort"]);
  const id = `make${queryText(settings)}`;
  const [hash, fetch] = [`#/stall/${id}`, fetchLevel.bind(null, "water-sort/generate", settings)];
  const names = { title: t("order-made"), subtitle: t("order-made-subtitle"), sky: "lunch" };
  return { id, hash, fetch, ...names, code: settings.code, settings };
}

/**
 * @param {URLSearchParams} query
 * @param {boolean} isCarnival Whether the address says so.
 * @param {string[]} [names] The parameters that the address may have.
 * @returns {Campaign}
 */
function campaignIn(query, isCarnival, names = ["code", "generator"]) {
  allowOnly(query, names);
  const generator = query.get("generator")?.trim() || (isCarnival ? "2" : "1");
  if (generator === "2") return { ...CARNIVAL, code: codeIn(query) };
  if (generator === "1" && !isCarnival) return { ...CLASSIC, code: codeIn(query) };
  throw badLink(t(isCarnival ? "link-carnival-generator" : "link-generator"));
}

/**
 * The order that an address names.
 * @param {Address} address
 * @param {(campaign: Campaign) => Order} [choose] For an address with no number.
 * @throws {Failure} If it names none.
 */
export function orderAt({ sectionAsWritten, path, query }, choose = firstOpen) {
  const place = path.join("/") || (query.has("puzzle") || query.has("layout") ? "custom" : "");
  if (place === "custom") return custom(query);
  if (place === "make" || place === "generate") return made(query);
  if (DAILY.test(place)) {
    const { date, zone, sealed } = dailyIn({ path, query });
    return daily(date ?? today(zone), campaignIn(query, false, DAILY_SETTINGS), sealed);
  }
  if (place === "" || place === "carnival") return choose(campaignIn(query, place !== ""));
  const [, prefix, digits] = /^(carnival\/|levels\/|order\/)?(\d+)$/.exec(place) ?? [];
  const number = Number(digits);
  if (number >= 1 && number <= LAST_NUMBER) {
    return numbered(number, campaignIn(query, prefix === "carnival/"));
  }
  throw new Failure(t("link-no-order", { section: sectionAsWritten, most: LAST_NUMBER }), false);
}

/** The order with this id, or nothing if the id was damaged in storage. @param {string} id */
export function orderWithId(id) {
  try {
    return orderAt(readAddress(`stall/${id}`));
  } catch {
    return undefined;
  }
}

/**
 * The first order from `first` on that has no stars yet.
 * @param {Campaign} campaign
 * @param {number} [first]
 */
export function firstOpen(campaign, first = 1) {
  let number = first;
  while (number < LAST_NUMBER && starsOf(numbered(number, campaign).id)) number++;
  return numbered(number, campaign);
}

/**
 * @param {{ first: number, last: number }} range
 * @param {Campaign} [campaign]
 */
export const ordersIn = ({ first, last }, campaign) =>
  Array.from({ length: last - first + 1 }, (_, place) => numbered(first + place, campaign));
