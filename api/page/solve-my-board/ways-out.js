// What can still win a level that is lost as it stands. Only a way that the service has found steps
// for is offered.

import { call } from "../service/api.js";
import { onlyRefusal, Refusal } from "../service/failures.js";
import { t } from "../ui/words.js";
import { MOST_CUPS, puzzleOf, UNKNOWN, withCup, withCupsShifted } from "./draft.js";
import { boardAt, changedTo } from "./later-board.js";
import { advised, isAtStart, moved, replay } from "./walk.js";

/** @import { Progress } from "./walk.js" */
/** @typedef {{ label: string, progress: Progress }} WayOut The progress has the steps from there. */

const MOST_EXTRA_CUPS = 2;

/**
 * Advice for the present step.
 * @param {Progress} progress
 * @param {AbortSignal} signal
 */
export function fetchAdvice(progress, signal) {
  const board = replay(progress).positions[progress.walk.step] ?? progress.draft;
  return call("Advice", "water-sort/advise", { json: puzzleOf(board), signal });
}

/**
 * @param {string} label
 * @param {Progress} progress
 * @param {AbortSignal} signal
 * @returns {Promise<WayOut | undefined>}
 */
async function ifItHelps(label, progress, signal) {
  const advice = await fetchAdvice(progress, signal).catch(onlyRefusal);
  const helps = !(advice instanceof Refusal) && advice.moves?.length;
  return helps ? { label, progress: advised(progress, advice) } : undefined;
}

/** @type {(progress: Progress, signal: AbortSignal) => Promise<WayOut | undefined>} */
async function byExtraCups(progress, signal) {
  let board = boardAt(progress);
  for (let count = 1; count <= MOST_EXTRA_CUPS && board.cups.length < MOST_CUPS; count++) {
    board = withCupsShifted(board, board.cups.length, "insert");
    const label = t("add-cups", { count });
    const way = await ifItHelps(label, changedTo(progress, "add_cup", board), signal);
    if (way) return way;
  }
  return undefined;
}

/** @type {(progress: Progress, signal: AbortSignal) => Promise<WayOut | undefined>} */
async function byShuffle(progress, signal) {
  const board = boardAt(progress);
  // Nobody can say where a shuffle takes layers that have not been seen.
  if (board.cups.some((cup) => cup.layers.includes(UNKNOWN))) return undefined;
  const options = { query: { shuffle: true }, json: { puzzle: puzzleOf(board) }, signal };
  const hint = await call("WaterSortHint", "water-sort/hint", options).catch(onlyRefusal);
  const after = (!(hint instanceof Refusal) && hint.shuffle?.after) || [];
  const cup = after.findIndex((layers, at) => String(layers) !== String(board.cups[at]?.layers));
  if (cup < 0) return undefined;
  const shuffled = withCup(board, cup, () => ({ layers: after[cup] }));
  return ifItHelps(
    t("offer-shuffle", { cup: cup + 1 }),
    changedTo(progress, "shuffle", shuffled),
    signal,
  );
}

/**
 * @param {Progress} progress
 * @param {AbortSignal} signal
 */
export async function findWaysOut(progress, signal) {
  const [cups, shuffle, restart] = await Promise.all([
    byExtraCups(progress, signal),
    byShuffle(progress, signal),
    isAtStart(progress.walk)
      ? undefined
      : ifItHelps(t("start-over"), moved(progress, { action: "restart" }), signal),
  ]);
  return { cups, shuffle, restart };
}
