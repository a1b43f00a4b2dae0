// What "Solve my board" keeps. See "What is saved" in docs/screenshots.md.

import { browserStore } from "../storage/stores.js";
import { MOST_LAYERS, ruleColorsOf } from "../water-sort/rules.js";
import { blankDraft, MOST_CUPS, positionOf, puzzleOf } from "./draft.js";
import { isPicture } from "./picture.js";
import { NO_STEPS, replay } from "./walk.js";

/** @import { Draft } from "./draft.js" */
/** @import { Typed } from "./text.js" */
/** @import { Walk } from "./walk.js" */
/**
 * @typedef {object} Work Never changed.
 * @property {Draft} draft
 * @property {Walk} walk
 * @property {"board" | "steps"} view
 * @property {string} [picture] The screenshot that the board was read from.
 * @property {Typed} [typed] While the text is shown.
 * @property {string} [link] The query of the address that holds the board, until it is edited.
 */

const [OWN, LINKED, PICTURE] = ["solve/own", "solve/link", "solve/picture"];

/** @returns {Work} */
export const blankWork = () => ({ draft: blankDraft(), walk: NO_STEPS, view: "board" });

/** @param {Work} work */
export function saveWork({ picture, ...work }) {
  browserStore.save(work.link ? LINKED : OWN, JSON.stringify(work));
  if (work.link || (browserStore.load(PICTURE) ?? undefined) === picture) return;
  if (picture) browserStore.save(PICTURE, picture);
  else browserStore.remove(PICTURE);
}

/**
 * The player's own board, or how far they are with the one in this link.
 * @param {string} [link]
 * @returns {Work | undefined}
 */
export function loadWork(link) {
  const work = /** @type {Work} */ (browserStore.loadFields(link ? LINKED : OWN));
  const picture = link ? null : browserStore.load(PICTURE);
  if (work.link !== link || !isWhole(work)) return undefined;
  return picture && isPicture(picture) ? { ...work, picture } : work;
}

/** @param {Work} work */
function isWhole(work) {
  try {
    const { draft, walk, typed } = work;
    puzzleOf(positionOf(draft));
    return (
      [draft, ...walk.answers.map((answer) => answer.before)].every(isDraft) &&
      replay(work).positions[walk.step] !== undefined &&
      (!typed || typeof typed.text === "string")
    );
  } catch {
    // Some part is missing, or of another type.
    return false;
  }
}

/** @param {Draft} draft */
function isDraft({ cups, variant, colours }) {
  const texts = [
    ...cups.flatMap((cup) => cup.layers),
    ...ruleColorsOf({ cups, variant }),
    ...colours.flatMap((one) => [one.name, one.icon]),
  ];
  return (
    cups.length > 0 &&
    cups.length <= MOST_CUPS &&
    texts.every((text) => typeof text === "string") &&
    cups.every(({ layers, capacity, doubts }) => {
      const fits = Number.isInteger(capacity) && Math.max(1, layers.length) <= capacity;
      return fits && capacity <= MOST_LAYERS && doubts.every(Number.isInteger);
    })
  );
}
