// What Pip has to say about a game.

import { go } from "../common/history.js";
import { counted } from "../common/words.js";
import { firstOpen } from "./orders.js";
import { describeWay } from "./phrases.js";
import { savedStars } from "./saved-stars.js";

/** @import { Schemas } from "../common/api.js" */
/** @import { Mood, Offer } from "../common/booth.js" */
/** @import { Game } from "./game.js" */
/** @import { Order } from "./orders.js" */
/** @typedef {[text: string, mood?: Mood, offers?: Offer[]]} Remark */
/** @typedef {{ undoPours(count: number): void, addCup(): void, restart(): void }} WaysOut */

export const CUP_PRICE = "−★";

const HOW_TO_PLAY = "Tap a cup to lift it, then another to pour.";
const DEAD_ENDS = new Map([
  ["no_moves", "Stuck! No pour is left."],
  ["loops", "Stuck! These pours only go round in circles."],
]);

/**
 * @param {Order} order
 * @param {Game} game
 * @returns {Remark}
 */
export function greeting(order, { level, turns, canUndo, canRestart }) {
  const stars = savedStars();
  const earned = stars.get(order.id);
  const juices = `${level.palette.length} juices, please`;
  if (turns.length > 0) return [`Welcome back! ${juices}. Your cups are as you left them.`];
  if (canUndo && !canRestart) return [`${juices}! Undo brings back your last try.`];
  if (earned) {
    const next = { label: "Next order", press: () => go(firstOpen(stars, order.number).hash) };
    return [`You have served this order, for ${counted(earned, "star")}.`, "glad", [next]];
  }
  if (stars.size === 0) return [`Hello, I'm Pip! ${juices}, one flavour a cup. ${HOW_TO_PLAY}`];
  return [`${juices}! It can be done in ${level.fewest_moves} pours.`];
}

/**
 * For a dead end that the page sees without the service.
 * @param {string} reason
 * @returns {Remark}
 */
export const deadEndWarning = (reason) => [`${DEAD_ENDS.get(reason)} Undo or restart.`, "worried"];

/**
 * @param {Schemas["WaterSortHint"]} hint
 * @param {Game} game
 * @param {WaysOut} player
 * @returns {Remark}
 */
export function advice(hint, game, player) {
  const { status, move, moves_left, optimal, reason, undo, extra_cup_helps } = hint;
  if (move) {
    const price = game.isUnpaid(move.to ?? 0) ? ", which costs a star" : "";
    const left = optimal && moves_left ? ` You can finish in ${counted(moves_left, "pour")}.` : "";
    return [`Pour ${move.color} from ${describeWay(move)}${price}.${left}`, "glad"];
  }
  if (status !== "stuck") return ["I ran out of time to think. Ask me again.", "worried"];

  let text = DEAD_ENDS.get(reason?.code ?? "") ?? "This order cannot be finished from here.";
  /** @type {Offer[]} */
  const offers = [];
  if (undo) {
    offers.push({ label: `Undo ${counted(undo, "pour")}`, press: () => player.undoPours(undo) });
  }
  if (extra_cup_helps) {
    text += " A cup costs one star.";
    offers.push({ label: "Add a cup", price: CUP_PRICE, press: () => player.addCup() });
  }
  offers.push({ label: "Start over", press: () => player.restart() });
  return [text, "worried", offers];
}
