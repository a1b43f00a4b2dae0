// Opens the order that an address names, on the page or in an embed.

import { noteShown, settleOn } from "../common/history.js";
import { isInPlay } from "../common/play.js";
import { withSeries } from "../common/words.js";
import { Game } from "./game.js";
import { lastOrder } from "./last-order.js";
import { orderAt, orderWithId } from "./orders.js";
import { Player } from "./player.js";

/** @import { Booth } from "../common/booth.js" */
/** @import { Visit } from "../common/history.js" */
/** @import { Order } from "./orders.js" */

/**
 * `#/stall`, `#/stall/carnival` and `#/stall/daily` move on with the player and the calendar, but
 * not on a step back or on a reload in the middle of a game.
 * @param {Visit} visit
 */
export function chooseOrder(visit) {
  const { path, query, shown, isLoad } = visit;
  const named = orderAt(visit);
  if (shown && (!isLoad || isInPlay(shown))) return orderWithId(shown) ?? named;
  const last = path.length === 0 && String(query) === "" && lastOrder();
  return (last && isInPlay(last) && orderWithId(last)) || named;
}

/**
 * @param {Booth} booth
 * @param {Order} order
 * @param {AbortSignal} signal
 */
export function startOrder(booth, order, signal) {
  noteShown(order.id);
  if (order.settings) settleOn(order.hash);
  booth.name(order.title, withSeries(order.subtitle, order.code));
  booth.ask(
    signal,
    () => order.fetch(signal),
    (level) => new Player(booth, order, new Game(order.id, level), signal).begin(),
  );
}
