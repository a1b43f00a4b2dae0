// A game as the service must hear it to know which hidden layers the player has seen.

/** @import { Attempt, Move } from "./game.js" */

/** @param {Move} move */
export const addsCup = (move) => move.action === "add_cup";

/** @param {Move[]} moves */
const poursOf = (moves) => moves.filter((move) => !addsCup(move));

/**
 * Every pour in the order that it was made, with the undos between them. The page's Undo also takes
 * back a restart or an extra cup, and the service's does not, so the moves are worked out from the
 * attempts themselves.
 * @param {{ move: Move, state: Attempt }[]} journal
 */
export function movesWithUndos(journal) {
  /** @type {Move[]} */
  const told = [];
  /** The moves that count, as the service has them so far. @type {Move[]} */
  let standing = [];

  /** @param {Move[]} moves */
  function bringTo(moves) {
    if (standing.filter(addsCup).length > moves.filter(addsCup).length) {
      told.push({ action: "restart" });
      standing = [];
    }
    // Attempts share the objects of the pours that they have in common.
    const undone = poursOf(standing).filter((pour) => !moves.includes(pour));
    let cups = standing.filter(addsCup).length;
    const fresh = moves.filter((move) => (addsCup(move) ? cups-- <= 0 : !standing.includes(move)));
    told.push(...undone.map(() => /** @type {Move} */ ({ action: "undo" })), ...fresh);
    standing = moves;
  }

  for (const { move, state } of journal) if (!move.action) bringTo(state.moves);
  bringTo(journal.at(-1)?.state.moves ?? []);
  return told;
}
