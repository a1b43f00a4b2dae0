// Reads the parameters of an address. Whatever is not understood is refused, since to leave it out
// would open another puzzle than the one that was meant.

import { badLink } from "../service/failures.js";
import { details, sentences, t } from "../ui/words.js";

export const DAILY = /^daily(\/today|\/\d{4}-\d\d-\d\d)?$/;

/** What every kind's daily address takes. */
export const DAILY_SETTINGS = ["code", "generator", "sealed", "time_zone"];

/** What each kind's `generate` takes, beside `code` and `generator`. */
export const SETTINGS = {
  "water-sort": [
    ...["colors", "capacity", "empty_cups", "rules", "difficulty", "min_score", "max_score"],
    ...["palette", "hidden_layers", "reveal", "locked_cups", "receive_only_cups"],
    ...["one_color_cups", "spare_cups", "spare_capacity", "min_moves", "max_moves"],
    "needs_luck",
  ],
  jugs: [
    "jugs",
    "min_capacity",
    "max_capacity",
    "needs_every_jug",
    "unit",
    "min_moves",
    "max_moves",
  ],
  hypercups: ["max_cups", "max_sides", "min_moves", "max_moves"],
};

/** The letters of the service's own codes. They have no vowels and no look-alikes. */
const CODE_LETTERS = "23456789bcdfghjkmnpqrstvwxz";

/**
 * @param {URLSearchParams} query
 * @param {string[]} names
 * @param {string} [advice] For one who gives another.
 */
export function allowOnly(query, names, advice = "") {
  for (const name of query.keys()) {
    if (!names.includes(name)) {
      const unknown = t("link-unknown-name", { name: name.slice(0, 64), names: details(...names) });
      throw badLink(sentences(unknown, advice));
    }
    if (query.getAll(name).length > 1) throw badLink(t("link-twice", { name }));
  }
}

/** A code as the service compares them, so that one series has one name. @param {string} text */
const tidyCode = (text) => text.trim().toLowerCase().normalize();

/**
 * The code of a daily series or a campaign, or "" for the classic one.
 * @param {URLSearchParams} query
 */
export function codeIn(query) {
  const code = tidyCode(query.get("code") ?? "");
  return code === "classic" ? "" : code;
}

export function drawCode() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  const drawn = Array.from(bytes, (byte) => CODE_LETTERS[byte % CODE_LETTERS.length]);
  return drawn.toSpliced(4, 0, "-").join("");
}

/**
 * The settings of a made puzzle, in one order. A code is drawn if there is none: left to the
 * service, the same request would never give the same puzzle again.
 * @param {URLSearchParams} query
 * @param {string[]} settings
 * @returns {Record<string, string>}
 */
export function madeWith(query, settings) {
  const names = [...settings, "generator"];
  allowOnly(query, [...names, "code"]);
  const given = names.map((name) => [name, query.get(name)?.trim()]).filter(([, value]) => value);
  return { ...Object.fromEntries(given), code: tidyCode(query.get("code") ?? "") || drawCode() };
}

/**
 * The puzzle in a link. Any JSON object passes here, since the service checks it.
 * @param {URLSearchParams} query
 * @returns {any}
 */
export function puzzleIn(query) {
  const text = query.get("puzzle");
  if (!text) throw badLink(t("link-no-puzzle"));
  try {
    const puzzle = JSON.parse(text);
    if (puzzle instanceof Object) return puzzle;
  } catch {
    // Text that is not JSON gets the same refusal as a value that is no object.
  }
  throw badLink(t("link-not-json"));
}

/**
 * Today's date, as YYYY-MM-DD.
 * @param {string} [timeZone] The player's own by default.
 */
export function today(timeZone) {
  const format = new Intl.DateTimeFormat("en", {
    timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  });
  const parts = format.formatToParts(Date.now());
  return ["year", "month", "day"]
    .map((name) => parts.find(({ type }) => type === name)?.value)
    .join("-");
}

/**
 * What a daily address says of its day and its series.
 * @param {Pick<import("./address.js").Address, "path" | "query">} address
 * @returns {{ date?: string, zone?: string, sealed: "true" | "" }} There is no date for "today".
 */
export function dailyIn({ path: [, date], query }) {
  const zone = query.get("time_zone")?.trim() || undefined;
  const sealed = query.get("sealed")?.trim().toLowerCase() ?? "false";
  if (sealed !== "true" && sealed !== "false") throw badLink(t("link-sealed"));
  try {
    today(zone);
  } catch {
    throw badLink(t("link-time-zone"));
  }
  return {
    date: date === "today" ? undefined : date,
    zone,
    sealed: sealed === "true" ? sealed : "",
  };
}
