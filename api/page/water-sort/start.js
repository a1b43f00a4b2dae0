// From a puzzle that the service has accepted to the position that it starts in.

import { emptyCup, settled, withRuleColors } from "./rules.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Board, Cup, Lock, Position, Variant } from "./rules.js" */
/** @typedef {Schemas["WaterSortPuzzle"]} Puzzle */
/** @typedef {{ cups: string[][], capacity: number }} Reading The board as the service read it. */

/**
 * @param {Puzzle} puzzle
 * @param {Reading} reading
 * @returns {Position}
 */
export const startOf = (puzzle, reading) => settled({ ...boardOf(puzzle, reading), served: [] });

/**
 * The board as the puzzle gives it, before any lock has opened.
 * @param {Puzzle} puzzle
 * @param {Reading} reading
 * @returns {Board}
 */
export function boardOf(puzzle, reading) {
  const specials = new Map(puzzle.special_cups?.map((entry) => [entry.cup, entry]));
  const locks = reading.cups.map((_, index) => lockOf(specials.get(index)?.lock));
  const keys = locks.flatMap((lock) => (lock && "key" in lock ? [lock.key] : []));

  /** @type {Cup[]} */
  const cups = reading.cups.map((layers, index) => {
    const plain = emptyCup(puzzle.capacities?.[index] ?? reading.capacity);
    const { hidden, gives, receives, spare, only, takes_any, target } = specials.get(index) ?? {};
    return {
      layers,
      capacity: plain.capacity,
      hidden: distinct(hidden),
      keys: distinct(keys.filter(({ cup }) => cup === index).map(({ layer }) => layer)),
      gives: gives ?? true,
      receives: receives ?? true,
      spare: spare || plain.spare,
      only: isGiven(only) ? String(only) : undefined,
      takesAny: takes_any ?? false,
      isTarget: target ?? false,
      lock: locks[index],
    };
  });
  const variant = {
    ...pouringOf(puzzle.rules ?? ""),
    revealsRuns: folded(puzzle.reveal ?? "") === "run",
    sealsFullCups: puzzle.seal_full_cups ?? false,
    endsUnmixed: folded(puzzle.goal ?? "") === "unmixed",
    goalColors: puzzle.goal_colors?.map(String),
  };
  const labels = reading.cups.flat();
  return withRuleColors({ cups, variant }, (color) => labelNamed(color, labels));
}

/** What a value of the API's `rules` says. @param {string} rules */
export const pouringOf = (rules) => ({
  movesBalls: folded(rules) === "ball",
  movesWholeRuns: /^whole.?run$/.test(folded(rules)),
});

/** The API's `rules` for a variant. @param {Variant} variant */
export const pouringName = ({ movesBalls, movesWholeRuns }) =>
  movesBalls ? "ball" : movesWholeRuns ? "whole_run" : "water";

/**
 * @param {Schemas["CupLock"] | null | undefined} lock
 * @returns {Lock | undefined}
 */
function lockOf(lock) {
  const { color, completed, cups, key, moves } = lock ?? {};
  if (isGiven(color)) return { color: String(color), ...(completed && { completed }) };
  if (completed) return { completed };
  if (moves) return { moves };
  if (key) return { key };
  return cups ? { cups: distinct(cups) } : undefined;
}

/**
 * Whether a field has a value. The label 0 is one, although it is falsy.
 * @param {string | null | undefined} label
 */
const isGiven = (label) => label !== undefined && label !== null;

/** @param {number[] | null | undefined} numbers */
const distinct = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

/**
 * A label without its letter case. Passing through upper case makes "ß" and "SS" equal.
 * @param {string} text
 */
const folded = (text) => text.trim().normalize().toLowerCase().toUpperCase().toLowerCase();

/**
 * The board's own spelling of a colour. As on the service, the closest match counts.
 * @param {string} name
 * @param {string[]} labels
 */
export function labelNamed(name, labels) {
  const loosely = (/** @type {string} */ text) => folded(text).replaceAll("\ufe0f", "");
  const matches = [String, folded, loosely].map((spell) =>
    labels.find((label) => spell(label) === spell(name)),
  );
  return matches.find(isGiven) ?? name;
}
