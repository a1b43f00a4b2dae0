// What an embedded puzzle tells the site around it. See docs/sites.md.

export const isEmbedded = document.documentElement.classList.contains("embed");

/**
 * Any site that may frame the puzzle may hear of it, and nothing in a message is secret.
 * @param {string} type
 * @param {object} fields
 */
function tell(type, fields) {
  if (isEmbedded && parent !== window) parent.postMessage({ type, ...fields }, "*");
}

/** @param {number} height In CSS pixels. */
export const tellHeight = (height) => tell("pourhouse:height", { height });

/**
 * @param {object} finish
 * @param {string} finish.kind As in the API's routes.
 * @param {string} finish.address One that always opens this puzzle.
 * @param {string | null} finish.date Of a daily puzzle.
 * @param {object} finish.puzzle
 * @param {object[]} finish.moves
 * @param {object[]} finish.history The whole game, with its undos and restarts.
 * @param {number} finish.hints
 * @param {number | null} finish.stars
 * @param {string} finish.scoreUrl Where to post the puzzle and the moves.
 */
export const tellFinish = (finish) => tell("pourhouse:finish", finish);
