// Reads work that was saved when a walk held only `pours`, and a copy of the board for each answer.

import { UNKNOWN } from "./draft.js";

/** @import { Draft } from "./draft.js" */
/** @import { Walk } from "./walk.js" */

/**
 * @param {any} work Of either form, and perhaps damaged. Then this may throw.
 * @returns {any}
 */
export function migrated(work) {
  if (!work.walk.pours) return work;
  const { pours, step, plan, answers } = work.walk;
  /** @type {[Draft, Draft | undefined]} */
  const [draft, beforeLastAnswer] = [work.draft, answers.at(-1)?.before];
  // The last answer's own layers are among these, and are told from the rest by having been seen.
  const deduced = (beforeLastAnswer?.cups ?? []).flatMap(({ layers }, cup) =>
    layers.flatMap((name, layer) =>
      name === UNKNOWN && draft.cups[cup]?.layers[layer] !== UNKNOWN ? [{ cup, layer }] : [],
    ),
  );
  /** @type {Walk} */
  const walk = { moves: pours, step, plan, deduced };
  return { ...work, walk };
}
