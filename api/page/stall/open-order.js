// Opens the order that an address names, on the page or in an embed.

import { isInPlay } from "../game/play.js";
import { noteShown, settleOn } from "../routing/history.js";
import { withSeries } from "../ui/words.js";
import { Game } from "./game.js";
import { lastOrder } from "./last-order.js";
import { orderAt, orderWithId } from "./orders.js";
import { OrderPresenter } from "./presenter.js";

/** @import { Visit } from "../routing/history.js" */
/** @import { Shell } from "../ui/shell.js" */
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
 * @param {Shell} shell
 * @param {Order} order
 * @param {AbortSignal} signal
 */
export function startOrder(shell, order, signal) {
  noteShown(order.id);
  if (order.settings) settleOn(order.hash);
  shell.name(order.title, withSeries(order.subtitle, order.code));
  shell.ask(
    signal,
    () => order.fetch(signal),
    (level) =>
      new OrderPresenter(shell, order, new Game(order.id, level), signal).controller.begin(),
  );
}
