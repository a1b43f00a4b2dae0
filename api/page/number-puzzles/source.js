// Finds the puzzle of jugs or hypercups that an address names.

import { isInPlay } from "../game/play.js";
import { queryText } from "../routing/address.js";
import { noteShown, settleOn } from "../routing/history.js";
import { followCalendar } from "../routing/new-day.js";
import {
  allowOnly,
  codeIn,
  DAILY,
  DAILY_SETTINGS,
  dailyIn,
  madeWith,
  puzzleIn,
  SETTINGS,
  today,
} from "../routing/parameters.js";
import { call } from "../service/api.js";
import { badLink, blamingLink, Failure } from "../service/failures.js";
import { t } from "../ui/words.js";

/** @import { Visit } from "../routing/history.js" */
/** @import { Query, Schemas } from "../service/api.js" */
/** @import { Kind } from "./kind.js" */
/** @typedef {Pick<Schemas["JugsAnalysis"], "status" | "reason" | "fewest_moves" | "star_limits">} Par */
/**
 * @typedef {object} Source
 * @property {string} id Names its puzzle among the saved stars and games.
 * @property {string} hash An address that always opens that puzzle.
 * @property {(signal: AbortSignal) => Promise<{ puzzle: any, par: Par }>} fetch
 * @property {string} [date] Of a daily puzzle.
 * @property {string} [code] Of its series, unless that is the classic one.
 * @property {Record<string, string>} [settings] Those that it is made with.
 * @property {Record<string, string>} [typed] The fields that spell it out.
 */

/**
 * The puzzle that an address names. If a code is drawn or a default used, the address is updated,
 * so that a bookmark opens the same puzzle.
 * @param {Kind<any, any>} kind
 * @param {Visit} visit
 * @param {AbortSignal} signal
 * @returns {Source}
 */
export function sourceAt(kind, visit, signal) {
  const { path, query } = visit;
  const place = path.join("/") || placeImplied(kind, query);
  if (DAILY.test(place)) return daily(kind, visit, signal);
  if (place === "custom" && query.has("puzzle")) return custom(kind, query);
  const isMade = place === "make" || place === "generate";
  if (!isMade && place !== "" && !(place === "custom" && String(query))) {
    throw badLink(t("link-no-place", { section: kind.name }));
  }
  const source = isMade ? made(kind, query) : spelledOut(kind, query);
  settleOn(source.hash);
  return source;
}

/**
 * @param {Kind<any, any>} kind
 * @param {URLSearchParams} query
 */
function placeImplied({ name, fields: [firstField = ""] }, query) {
  if (query.has("puzzle")) return "custom";
  const isMade = ["code", "generator", ...SETTINGS[name]].some((setting) => query.has(setting));
  return isMade && !query.has(firstField) ? "make" : "";
}

/**
 * A daily puzzle. An address without a date opens today's, except that Back, and a reload in the
 * middle of a game, keep the date that was shown.
 * @param {Kind<any, any>} kind
 * @param {Visit} visit
 * @param {AbortSignal} signal
 * @returns {Source}
 */
function daily({ name }, { path, query, shown, isLoad }, signal) {
  allowOnly(query, [...DAILY_SETTINGS, ...(name === "jugs" ? ["unit"] : [])]);
  const { date: named, zone, sealed } = dailyIn({ path, query });
  const series = { ...Object.fromEntries(query), code: codeIn(query), sealed, time_zone: "" };
  const idOn = (/** @type {string} */ date) =>
    `${name}/daily/${date}${queryText({ code: series.code, sealed })}`;
  const date = named ?? (shown && (!isLoad || isInPlay(idOn(shown))) ? shown : today(zone));
  noteShown(date);
  if (!named) followCalendar(date, zone, signal);
  const route = `${name}/daily/${date}`;
  const fetch = fetchLevel.bind(null, route, series);
  return { id: idOn(date), hash: `#/${route}${queryText(series)}`, fetch, date, code: series.code };
}

/**
 * @param {Kind<any, any>} kind
 * @param {URLSearchParams} query
 * @returns {Source}
 */
function made({ name }, query) {
  const settings = madeWith(query, SETTINGS[name]);
  const id = `${name}/make${queryText(settings)}`;
  return {
    id,
    hash: `#/${id}`,
    fetch: fetchLevel.bind(null, `${name}/generate`, settings),
    settings,
  };
}

/**
 * @param {Kind<any, any>} kind
 * @param {URLSearchParams} query
 * @returns {Source}
 */
function custom({ name }, query) {
  allowOnly(query, ["puzzle"]);
  const puzzle = puzzleIn(query);
  const hash = customAddress(name, puzzle);
  const fetch = (/** @type {AbortSignal} */ signal) =>
    fetchPar(name, puzzle, signal).catch((error) => Promise.reject(blamingLink(error)));
  return { id: hash.slice(2), hash, fetch };
}

/**
 * @param {Kind<any, any>} kind
 * @param {URLSearchParams} query
 * @returns {Source}
 */
function spelledOut(kind, query) {
  allowOnly(query, kind.fields, t("link-other-rules", { section: kind.name }));
  const typed = String(query) ? Object.fromEntries(query) : kind.first;
  const puzzle = kind.readFields(typed);
  const id = kind.idOf?.(puzzle) ?? addressOf(kind, puzzle).slice(2);
  const missing = kind.required.find((name) => !typed[name]?.trim());
  const fault = kind.faultIn?.(typed);
  const failure = missing
    ? badLink(t("link-missing", { name: missing }))
    : fault && new Failure(fault, false);
  const fetch = failure ? () => Promise.reject(failure) : fetchPar.bind(null, kind.name, puzzle);
  return { id, hash: `#/${kind.name}${queryText(typed)}`, fetch, typed };
}

/**
 * @param {string} name
 * @param {object} puzzle
 */
const customAddress = (name, puzzle) =>
  `#/${name}/custom${queryText({ puzzle: JSON.stringify(puzzle) })}`;

/**
 * An address that holds the puzzle itself.
 * @param {Kind<any, any>} kind
 * @param {object} puzzle
 */
export function addressOf(kind, puzzle) {
  const fields = kind.fieldsOf(puzzle);
  return fields ? `#/${kind.name}${queryText(fields)}` : customAddress(kind.name, puzzle);
}

/**
 * @param {string} route
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {ReturnType<Source["fetch"]>}
 */
async function fetchLevel(route, query, signal) {
  const { puzzle, fewest_moves, star_limits } = await call("JugsLevel", route, { query, signal });
  return { puzzle, par: { status: "solved", fewest_moves, star_limits } };
}

/**
 * @param {string} name
 * @param {object} puzzle
 * @param {AbortSignal} signal
 */
async function fetchPar(name, puzzle, signal) {
  return { puzzle, par: await call("JugsAnalysis", `${name}/analyze`, { json: puzzle, signal }) };
}
