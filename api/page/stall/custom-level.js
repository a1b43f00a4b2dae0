// A level from a link that holds the puzzle. See "Custom orders" in docs/page.md.

import { puzzleIn } from "../routing/parameters.js";
import { call } from "../service/api.js";
import { badLink, blamingLink, Failure } from "../service/failures.js";
import { numberOrText } from "../ui/forms.js";
import { t } from "../ui/words.js";
import { fetchFlavours, paletteFor } from "../water-sort/palettes.js";
import { MOST_LAYERS, tallestOf } from "../water-sort/rules.js";
import { startOf } from "../water-sort/start.js";

/** @import { Puzzle } from "../water-sort/start.js" */
/** @import { ExtraCups, Level } from "./level.js" */

/** The fields of a puzzle that a link may give in place of the whole. */
export const LAYOUT_FIELDS = ["layout", "capacity", "rules", "order"];

const MOST_EXTRA_CUPS = 3;

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<Level>}
 */
export async function fetchCustomLevel(query, signal) {
  const puzzle = puzzleOrLayoutIn(query);
  const allowed = numberIn(query, "extra_cups", 0, MOST_EXTRA_CUPS) ?? 1;
  const capacity = numberIn(query, "extra_capacity", 1, MOST_LAYERS);
  const flavours = fetchFlavours(signal);
  try {
    const { needed, par } = await fetchPar(puzzle, { allowed, capacity }, signal);
    const board = await call("ParsedBoard", "water-sort/parse", { json: puzzle, signal });
    const start = startOf(puzzle, { cups: board.cups, capacity: board.capacities[0] ?? 4 });
    numberIn(query, "extra_capacity", 1, tallestOf(start));
    const palette = paletteFor(start, await flavours);
    return { puzzle, start, palette, par, extraCups: { allowed, needed, capacity } };
  } catch (error) {
    throw blamingLink(error);
  }
}

/**
 * @param {URLSearchParams} query
 * @returns {Puzzle}
 */
function puzzleOrLayoutIn(query) {
  const given = [...query].filter(([name, value]) => LAYOUT_FIELDS.includes(name) && value);
  if (!given[0]) return puzzleIn(query);
  if (query.has("puzzle")) throw badLink(t("link-beside-puzzle", { name: given[0][0] }));
  return Object.fromEntries(
    given.map(([name, value]) => [name, name === "capacity" ? numberOrText(value) : value]),
  );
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
  throw badLink(t("link-out-of-range", { name, least, most }));
}

/**
 * @param {number} count
 * @param {number} [capacity]
 */
const addCups = (count, capacity) => Array(count).fill({ action: "add_cup", capacity });

/**
 * Par and the star limits, with as few extra cups as the puzzle can be won with. If time runs out
 * there is no par, and the puzzle is played without stars.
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
    if (finished) throw new Failure(t("order-sorted-already"), false);
    if (!complete) return { needed };
    if (fewest_moves && star_limits) {
      return { needed, par: { fewestMoves: fewest_moves, starLimits: star_limits } };
    }
  }
  throw new Failure(t(allowed > 0 ? "order-unsolvable-with-cups" : "order-unsolvable"), false);
}
