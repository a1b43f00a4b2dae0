// The rules of jugs. tests/browser/jugs-play.test.js holds them against the service's.

/** @import { Schemas } from "../service/api.js" */
/** @typedef {{ action: "fill" | "empty" | "pour", from?: number, to?: number }} Move */
/** @typedef {(number | null)[]} Pattern An amount for each jug, null for any. */
/** @typedef {ReturnType<typeof readJugs>} Jugs */
/** @typedef {{ fault: "empty" | "full", jug: number } | { fault: "avoided", pattern: Pattern }} Fault */

/** @param {string | null | undefined} word */
const keyword = (word) => word?.trim().toLowerCase();

const SYMBOLS = new Map(
  Object.entries({ l: "litre", ml: "millilitre", gal: "gallon", qt: "quart", pt: "pint" }),
);

/** A unit's own name, from any spelling that the service takes. @param {string | null} [text] */
export function unitNamed(text) {
  const singular = keyword(text)?.replace("liter", "litre").replace(/s$/, "") || "litre";
  return SYMBOLS.get(singular) ?? singular;
}

/** A puzzle that the service has accepted, with its defaults. @param {Schemas["JugsPuzzle"]} puzzle */
export function readJugs({ capacities, start, tap, drain, target, target_in, goal, avoid, unit }) {
  return {
    capacities,
    start: start?.length ? start : capacities.map(() => 0),
    hasTap: tap ?? true,
    hasDrain: drain ?? true,
    target: target ?? 0,
    isTotal: keyword(target_in) === "total",
    /** @type {Pattern | undefined} */
    goal: goal?.length ? goal : undefined,
    /** @type {Pattern[]} */
    avoid: avoid ?? [],
    unit: unitNamed(unit),
  };
}

/**
 * @param {number[]} amounts
 * @param {Pattern} pattern
 */
const matches = (amounts, pattern) =>
  pattern.every((wanted, jug) => wanted === null || wanted === amounts[jug]);

/**
 * @param {Jugs} jugs
 * @param {number[]} amounts
 */
export function isFinished({ goal, target, isTotal }, amounts) {
  if (goal) return matches(amounts, goal);
  return isTotal ? amounts.reduce((sum, one) => sum + one) === target : amounts.includes(target);
}

/**
 * A move with only the fields that define it, or nothing if this puzzle has no such move.
 * @param {Jugs} jugs
 * @param {any} move It may come from storage.
 * @returns {Move | undefined}
 */
export function readMove({ capacities, hasTap, hasDrain }, { action, from, to }) {
  const isJug = (/** @type {any} */ jug) => Number.isInteger(jug) && jug in capacities;
  if (action === "fill" && hasTap && isJug(to)) return { action, to };
  if (action === "empty" && hasDrain && isJug(from)) return { action, from };
  if (action === "pour" && isJug(from) && isJug(to) && from !== to) return { action, from, to };
  return undefined;
}

/**
 * The amounts after a move, or why it cannot be made.
 * @param {Jugs} jugs
 * @param {number[]} amounts
 * @param {Move} move
 * @returns {number[] | Fault}
 */
export function tryMove({ capacities, avoid }, amounts, { from = -1, to = -1 }) {
  // The tap never runs dry, and the drain never fills.
  const water = amounts[from] ?? Infinity;
  const room = (capacities[to] ?? Infinity) - (amounts[to] ?? 0);
  if (water === 0) return { fault: "empty", jug: from };
  if (room === 0) return { fault: "full", jug: to };
  const moved = Math.min(water, room);
  const after = amounts.map((held, jug) => held + (jug === to ? moved : jug === from ? -moved : 0));
  const pattern = avoid.find((one) => matches(after, one));
  return pattern ? { fault: "avoided", pattern } : after;
}
