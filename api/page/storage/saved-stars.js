// Each result is a key of its own, such as `stars/order/7/3`, and is never changed or removed.
// So tabs cannot overwrite each other, and damage to one key costs no other. See docs/page.md.

import { askForLastingStorage, browserStore } from "./stores.js";

const RESULT = /^stars\/((?:order|carnival)\/[1-9]\d*|daily\/\d{4}-\d\d-\d\d)\/([123])$/;

/** The best stars of each numbered or daily order that is finished and has no code, by its id. */
export function savedStars() {
  /** @type {Map<string, number>} */
  const best = new Map();
  for (const key of browserStore.keys()) {
    const [, id, stars] = RESULT.exec(key) ?? [];
    if (id) best.set(id, Math.max(Number(stars), best.get(id) ?? 0));
  }
  return best;
}

/** The best stars of any puzzle, or 0. @param {string} id */
export const starsOf = (id) =>
  [3, 2, 1].find((stars) => browserStore.load(`stars/${id}/${stars}`) !== null) ?? 0;

/**
 * @param {string} id
 * @param {number} stars
 */
export function saveStars(id, stars) {
  const key = `stars/${id}/${stars}`;
  if (browserStore.load(key) === null) browserStore.save(key, "");
  askForLastingStorage();
}

/** @param {Map<string, number>} stars */
export const totalOf = (stars) => [...stars.values()].reduce((sum, earned) => sum + earned, 0);
