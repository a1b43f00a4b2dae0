// From a puzzle that the service has accepted to the position that it starts in.

import { emptyCup, settled } from "./rules.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Cup, Lock, Position } from "./rules.js" */
/** @typedef {Schemas["WaterSortPuzzle"]} Puzzle */
/** @typedef {{ cups: string[][], capacity: number }} Reading The board as the service read it. */

/**
 * @param {Puzzle} puzzle
 * @param {Reading} reading
 * @returns {Position}
 */
export function startOf(puzzle, reading) {
  const labels = reading.cups.flat();
  const specials = new Map(puzzle.special_cups?.map((entry) => [entry.cup, entry]));
  const locks = reading.cups.map((_, index) => lockOf(specials.get(index)?.lock, labels));
  const keys = locks.flatMap((lock) => (lock && "key" in lock ? [lock.key] : []));

  /** @type {Cup[]} */
  const cups = reading.cups.map((layers, index) => {
    const plain = emptyCup(puzzle.capacities?.[index] ?? reading.capacity);
    const { hidden, gives, receives, spare, only } = specials.get(index) ?? {};
    return {
      layers,
      capacity: plain.capacity,
      hidden: distinct(hidden),
      keys: distinct(keys.filter(({ cup }) => cup === index).map(({ layer }) => layer)),
      gives: gives ?? true,
      receives: receives ?? true,
      spare: spare || plain.spare,
      only: isGiven(only) ? labelNamed(only, labels) : undefined,
      lock: locks[index],
    };
  });
  const variant = {
    movesBalls: folded(puzzle.rules ?? "") === "ball",
    revealsRuns: folded(puzzle.reveal ?? "") === "run",
    sealsFullCups: puzzle.seal_full_cups ?? false,
  };
  return settled({ cups, variant, served: [] });
}

/**
 * @param {Schemas["CupLock"] | null | undefined} lock
 * @param {string[]} labels
 * @returns {Lock | undefined}
 */
function lockOf(lock, labels) {
  const { color, completed, cups, key } = lock ?? {};
  if (isGiven(color)) return { color: labelNamed(color, labels) };
  if (completed) return { completed };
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
 * @param {string | number} given
 * @param {string[]} labels
 */
function labelNamed(given, labels) {
  const name = String(given);
  const loosely = (/** @type {string} */ text) => folded(text).replaceAll("\ufe0f", "");
  const matches = [String, folded, loosely].map((spell) =>
    labels.find((label) => spell(label) === spell(name)),
  );
  return matches.find(isGiven) ?? name;
}
