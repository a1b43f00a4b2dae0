// A level from a link that holds the puzzle. See "Custom orders" in docs/page.md.

import { call, Failure } from "../common/api.js";
import { aboutLink } from "../common/refusals.js";
import { fetchFlavours, paletteFor } from "./palettes.js";
import { tallestOf } from "./rules.js";
import { readingOf, startOf } from "./start.js";

/** @import { ExtraCups, Level } from "./level.js" */
/** @import { Puzzle } from "./start.js" */

const PARAMETERS = ["puzzle", "extra_cups", "extra_capacity"];
const MOST_EXTRA_CUPS = 3;
const MOST_LAYERS = 16;

/** @param {string} detail */
const badLink = (detail) => new Failure(aboutLink(detail), false);
const outOfTime = () => new Failure("I ran out of time to work this order out.", true);

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<Level>}
 */
export async function fetchCustomLevel(query, signal) {
  const unknown = [...query.keys()].find((name) => !PARAMETERS.includes(name));
  if (unknown !== undefined) {
    throw badLink(`\`${unknown.slice(0, 64)}\` is not one of: ${PARAMETERS.join(", ")}.`);
  }
  const puzzle = puzzleIn(query);
  const allowed = numberIn(query, "extra_cups", 0, MOST_EXTRA_CUPS) ?? 1;
  const capacity = numberIn(query, "extra_capacity", 1, MOST_LAYERS);
  const flavours = fetchFlavours(signal);
  try {
    const { needed, ...par } = await fetchPar(puzzle, { allowed, capacity }, signal);
    const start = startOf(puzzle, await fetchReading(puzzle, needed > 0, signal));
    numberIn(query, "extra_capacity", 1, tallestOf(start));
    const palette = paletteFor(start, await flavours);
    return { puzzle, start, palette, ...par, extraCups: { allowed, needed, capacity } };
  } catch (error) {
    throw error instanceof Failure && error.detail ? badLink(error.detail) : error;
  }
}

/**
 * Anything that is JSON is for the service to judge.
 * @param {URLSearchParams} query
 * @returns {Puzzle}
 */
function puzzleIn(query) {
  const text = query.get("puzzle");
  if (!text) throw badLink("It holds no `puzzle`.");
  try {
    return JSON.parse(text);
  } catch {
    throw badLink("Its `puzzle` is cut short, or is not JSON.");
  }
}

/**
 * @param {URLSearchParams} query
 * @param {string} name
 * @param {number} least
 * @param {number} most
 */
function numberIn(query, name, least, most) {
  const text = query.get(name);
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw badLink(`\`${name}\` must be a whole number from ${least} to ${most}.`);
}

/**
 * @param {number} count
 * @param {number} [capacity]
 */
const addCups = (count, capacity) => Array(count).fill({ action: "add_cup", capacity });

/**
 * Par and the star limits, with as few extra cups as the puzzle can be won with.
 * @param {Puzzle} puzzle
 * @param {Omit<ExtraCups, "needed">} extraCups
 * @param {AbortSignal} [signal]
 */
async function fetchPar(puzzle, { allowed, capacity }, signal) {
  for (let needed = 0; needed <= allowed; needed++) {
    const json = { puzzle, moves: addCups(needed, capacity) };
    const options = { query: { extra_cups: allowed }, json, signal };
    const score = await call("WaterSortScore", "water-sort/score", options);
    const { finished, complete, fewest_moves, star_limits } = score;
    if (finished) throw new Failure("This order is sorted already.", false);
    if (!complete) throw outOfTime();
    if (fewest_moves && star_limits) {
      return { needed, fewestMoves: fewest_moves, starLimits: star_limits };
    }
  }
  const evenSo = allowed > 0 ? ", even with the extra cups that its link allows" : "";
  throw new Failure(`Nobody can finish this order${evenSo}.`, false);
}

/**
 * Only a solution shows how the service reads a board. So one that needs extra cups is solved
 * with them written in, and the service then checks that writing them changed nothing else.
 * @param {Puzzle} puzzle
 * @param {boolean} needsCups
 * @param {AbortSignal} [signal]
 */
async function fetchReading(puzzle, needsCups, signal) {
  const json = needsCups ? withEmptyCups(puzzle, MOST_EXTRA_CUPS) : puzzle;
  const options = { query: { states: true }, json, signal };
  const { moves } = await call("WaterSortSolution", "water-sort/solve", options);
  if (!moves?.length) throw outOfTime();
  const reading = readingOf(moves);
  if (!needsCups) return reading;

  const play = { puzzle, moves: [...addCups(MOST_EXTRA_CUPS), ...moves] };
  const query = { extra_cups: MOST_EXTRA_CUPS };
  await call("WaterSortScore", "water-sort/score", { query, json: play, signal });
  return { ...reading, cups: reading.cups.slice(0, -MOST_EXTRA_CUPS) };
}

/**
 * @param {Puzzle} puzzle
 * @param {number} count
 */
function withEmptyCups(puzzle, count) {
  const { cups, layout, empty_cups, capacities } = puzzle;
  if (empty_cups) return { ...puzzle, empty_cups: empty_cups + count };
  const heights = capacities && [...capacities, ...Array(count).fill(Math.max(...capacities))];
  if (cups) return { ...puzzle, capacities: heights, cups: [...cups, ...Array(count).fill(null)] };
  if (layout?.includes("/")) {
    return { ...puzzle, capacities: heights, layout: layout.trimEnd() + "/-".repeat(count) };
  }
  throw badLink("A puzzle that needs extra cups must have `cups`, or / between those of `layout`.");
}
