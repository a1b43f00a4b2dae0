// A game with its undos and restarts, as `score` takes it. See "Messages" in docs/sites.md.

/** @typedef {{ action?: string | null }} AnyMove */

/**
 * The page's Undo also takes back a restart, and the service's does not. The moves of the attempt
 * that comes back are then made again. Extra cups are left out.
 * @template {object} Move
 * @param {{ move: object, state: { moves: Move[] } }[]} history Each step, and where it led.
 * @returns {Move[]}
 */
export function wholeGame(history) {
  const actionOf = (/** @type {AnyMove} */ move) => move.action;
  let standing = 0;
  return history.flatMap(({ move, state }) => {
    const [before, moves] = [standing, state.moves.filter((one) => actionOf(one) !== "add_cup")];
    standing = moves.length;
    return standing < before || actionOf(move) === "restart"
      ? [/** @type {Move} */ (move)]
      : moves.slice(before);
  });
}
