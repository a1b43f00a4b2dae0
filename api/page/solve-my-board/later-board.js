// The board part of the way through a level: to show in the editor, and to go on from.

import { withoutDeductions } from "./answers.js";
import { withColours } from "./colours.js";
import { draftCup, isCovered, learnedIn, tidy, UNKNOWN, withLearned } from "./draft.js";
import { isAtStart, moved, NO_STEPS, replay } from "./walk.js";

/** @import { Draft, DraftCup } from "./draft.js" */
/** @import { Change, Progress } from "./walk.js" */
/** @typedef {{ board: Draft, isStart: boolean }} Edit A board in the editor, which need not add up. */

/**
 * The board at the present step, without the layers that were only counted.
 * @param {Progress} progress
 * @returns {Edit}
 */
export function editOf(progress) {
  const { draft, walk } = withoutDeductions(progress);
  if (isAtStart(walk)) return { board: draft, isStart: true };
  return { board: boardAt({ draft, walk }), isStart: false };
}

/**
 * @param {Progress} progress
 * @returns {Draft}
 */
export function boardAt({ draft, walk }) {
  const { cups = [] } = replay({ draft, walk }).positions[walk.step] ?? {};
  const drafted = cups.map((cup) =>
    tidy({ ...draftCup(cup.capacity), ...cup, keys: [], doubts: [], underLock: undefined }),
  );
  return { ...draft, cups: drafted };
}

/**
 * Whether a board hides only places that a level's start hides.
 * @param {Draft} board
 * @param {Draft} start
 */
export const hidesNoMore = (board, start) =>
  board.cups.length >= start.cups.length &&
  board.cups.every((cup, index) => {
    const first = start.cups[index] ?? draftCup(cup.capacity);
    const wasHidden = (/** @type {number} */ at) =>
      first.layers[at] === UNKNOWN || learnedIn(first).includes(at);
    return cup.layers.every((_, at) => !isCovered(cup, at) || wasHidden(at));
  });

/**
 * The places of a cup that no pour can have changed: its hidden ones, and the one on top of them.
 * @param {DraftCup} cup
 */
export function untouchedIn(cup) {
  const highest = cup.layers.findLastIndex((_, at) => isCovered(cup, at));
  return highest < 0 ? [] : [...cup.layers.keys()].slice(0, highest + 2);
}

/**
 * The start, with what a later board shows of its unknown layers.
 * @param {Draft} start
 * @param {Draft} board
 * @param {Draft} [unedited] If given, what the player has changed in it corrects the start too.
 */
export function learnedFrom(start, board, unedited) {
  let known = start;
  board.cups.forEach((cup, index) => {
    for (const layer of untouchedIn(cup)) {
      const [old, name = UNKNOWN] = [start.cups[index]?.layers[layer], cup.layers[layer]];
      const mayChange = old === UNKNOWN || (old && old === unedited?.cups[index]?.layers[layer]);
      if (mayChange && name !== old) known = withLearned(known, { cup: index, layer }, name);
    }
  });
  const names = start.cups.flatMap((cup) => cup.layers).filter((name) => name !== UNKNOWN);
  return { ...known, colours: withColours(board.colours, names) };
}

/**
 * Goes on from another board of the same level.
 * @param {Progress} progress
 * @param {Change["action"]} action
 * @param {Draft} board
 */
export function changedTo(progress, action, board) {
  const cups = board.cups.map((cup, index) => {
    const known = progress.draft.cups[index]?.layers ?? [];
    const isShared = (/** @type {number} */ at) =>
      cup.hidden.includes(at) && cup.layers[at] === known[at];
    return tidy({ ...cup, layers: cup.layers.map((name, at) => (isShared(at) ? UNKNOWN : name)) });
  });
  return moved(progress, { action, cups });
}

/**
 * Goes on from an edited board. One that cannot be a position of the level starts a new level.
 * @param {Progress} progress
 * @param {Edit} edit
 * @returns {Progress}
 */
export function edited(progress, { board, isStart }) {
  const { draft, walk } = withoutDeductions(progress);
  if (isStart || !hidesNoMore(board, draft)) return { draft: board, walk: NO_STEPS };
  const known = learnedFrom(draft, board, boardAt({ draft, walk }));
  return changedTo({ draft: { ...known, variant: board.variant }, walk }, "edit", board);
}
