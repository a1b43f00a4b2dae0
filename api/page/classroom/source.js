// Jugs and hypercups are opened, played and watched by the same code. This part of it finds the
// puzzle that an address names.

import { queryText } from "../common/address.js";
import { call } from "../common/api.js";
import { noteShown, settleOn } from "../common/history.js";
import {
  allowOnly,
  badLink,
  blamingLink,
  codeIn,
  DAILY,
  madeWith,
  puzzleIn,
  SETTINGS,
  today,
} from "../common/link.js";
import { isInPlay } from "../common/play.js";

/** @import { Query, Schemas } from "../common/api.js" */
/** @import { Visit } from "../common/history.js" */
/** @import { Board } from "./attempt.js" */
/**
 * @template Puzzle, Move
 * @typedef {object} Kind
 * @property {"jugs" | "hypercups"} name As in addresses and routes.
 * @property {string} sky
 * @property {[title: string, subtitle: string]} sign Until there is a puzzle.
 * @property {string[]} fields The parameters that spell a plain puzzle out, as its form does.
 * @property {string[]} required Those of them that have no default.
 * @property {Record<string, string>} first Their values where an address gives none.
 * @property {string} example The address of a puzzle whose graph is small enough to draw.
 * @property {(typed: Record<string, string>) => Puzzle} readFields Its mistakes are for the service.
 * @property {(puzzle: Puzzle) => string | undefined} [idOf] For a puzzle that is spelled out.
 * @property {(puzzle: Puzzle) => Record<string, string | number> | undefined} fieldsOf If it is plain.
 * @property {(puzzle: Puzzle) => [title: string, subtitle: string]} describe
 * @property {(puzzle: Puzzle, signal: AbortSignal) => Board<Move> | string} setUp Or why it cannot be.
 * @property {(puzzle: Puzzle) => Record<string, string | number>} settingsLike
 */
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
 * Also makes the address name that puzzle, if a bookmark should.
 * @param {Kind<any, any>} kind
 * @param {Visit} visit
 * @returns {Source}
 */
export function sourceAt(kind, visit) {
  const { path, query } = visit;
  const place = path.join("/") || placeImplied(kind, query);
  if (DAILY.test(place)) return daily(kind, visit);
  if (place === "custom" && query.has("puzzle")) return custom(kind, query);
  const isMade = place === "make" || place === "generate";
  if (!isMade && place !== "" && !(place === "custom" && String(query))) {
    const places = "daily, daily/YYYY-MM-DD, make or custom?puzzle=JSON";
    throw badLink(`After \`${kind.name}/\` comes ${places}.`);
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
 * Without a date it moves on with the calendar, but not on a step back or on a reload in mid-game.
 * @param {Kind<any, any>} kind
 * @param {Visit} visit
 * @returns {Source}
 */
function daily({ name }, { path, query, shown, isLoad }) {
  allowOnly(query, ["code", "generator", ...(name === "jugs" ? ["unit"] : [])]);
  const series = { ...Object.fromEntries(query), code: codeIn(query) };
  const idOn = (/** @type {string} */ date) =>
    `${name}/daily/${date}${queryText({ code: series.code })}`;
  const date = path[1] ?? (shown && (!isLoad || isInPlay(idOn(shown))) ? shown : today());
  noteShown(date);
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
  allowOnly(query, kind.fields, `Any other rule goes in \`${kind.name}/custom?puzzle=JSON\`.`);
  const typed = String(query) ? Object.fromEntries(query) : kind.first;
  const puzzle = kind.readFields(typed);
  const id = kind.idOf?.(puzzle) ?? addressOf(kind, puzzle).slice(2);
  const missing = kind.required.find((name) => !typed[name]?.trim());
  const fetch = missing
    ? () => Promise.reject(badLink(`\`${missing}\` is missing.`))
    : fetchPar.bind(null, kind.name, puzzle);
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
