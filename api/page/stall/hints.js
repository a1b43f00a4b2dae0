import { call } from "../service/api.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Game } from "./game.js" */

/**
 * The service's hint. It says whether extra cups help only for those of full height, and not always
 * while layers are unseen. They are then tried one by one.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Schemas["WaterSortHint"]>}
 */
export async function fetchHint(game, signal) {
  const { query, json } = game.toHintRequest();
  const { cupsLeft, addCupMove, hasSmallCups } = game;
  /** @param {number} cups How many to add first. */
  function ask(cups) {
    const moves = [...json.moves, ...Array(cups).fill(addCupMove)];
    return call("WaterSortHint", "water-sort/hint", { query, json: { ...json, moves }, signal });
  }

  const hint = await ask(0);
  if (hint.status !== "stuck" || (!hasSmallCups && hint.extra_cup_helps !== null)) return hint;
  for (let cups = 1; cups <= cupsLeft; cups++) {
    const { move } = await ask(cups);
    if (move) return { ...hint, extra_cup_helps: cups === 1, extra_cups_needed: cups };
  }
  return { ...hint, extra_cup_helps: false, extra_cups_needed: null };
}
