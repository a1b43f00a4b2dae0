// What the stall needs to know of a puzzle to play it.

import { call } from "../service/api.js";
import { tallestOf } from "../water-sort/rules.js";
import { pouringName, startOf } from "../water-sort/start.js";

/** @import { Query, Schemas } from "../service/api.js" */
/** @import { Palette } from "../water-sort/palettes.js" */
/** @import { Position } from "../water-sort/rules.js" */
/**
 * @typedef {object} Level
 * @property {Schemas["WaterSortPuzzle"]} puzzle As the service takes it.
 * @property {Position} start
 * @property {Palette} palette
 * @property {{ fewestMoves: number, starLimits: Schemas["StarLimits"] }} [par] Unless the service
 *   ran out of time to prove it.
 * @property {ExtraCups} extraCups
 * @property {string} [introduces] The mechanic that it is the first of its campaign to have.
 */
/**
 * @typedef {object} ExtraCups
 * @property {number} allowed
 * @property {number} needed The fewest that the puzzle can be won with.
 * @property {number} [capacity] That of the tallest cup by default.
 */

/**
 * One of the service's own levels.
 * @param {string} route
 * @param {Query} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<Level>}
 */
export async function fetchLevel(route, query, signal) {
  const level = await call("WaterSortLevel", route, { query, signal });
  const { puzzle, palette } = level;
  return {
    puzzle,
    start: startOf(puzzle, { cups: puzzle.cups ?? [], capacity: puzzle.capacity ?? 4 }),
    palette: new Map(palette.map((flavour) => [flavour.name, flavour])),
    par: { fewestMoves: level.fewest_moves, starLimits: level.star_limits },
    extraCups: { allowed: 1, needed: 0 },
    introduces: level.introduces ?? undefined,
  };
}

/**
 * The settings that make plain boards of about this size. Of the very smallest there are too few.
 * @param {Position} start
 */
export function settingsLike(start) {
  const colors = new Set(start.cups.flatMap((cup) => cup.layers)).size;
  return {
    colors: Math.min(Math.max(colors, 3), 20),
    capacity: Math.min(Math.max(tallestOf(start), 4), 8),
    rules: pouringName(start.variant),
  };
}
