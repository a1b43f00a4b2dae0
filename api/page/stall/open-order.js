// Opens the order that an address names, on the page or in an embed.

import { isInPlay } from "../game/play.js";
import { noteShown, settleOn } from "../routing/history.js";
import { followCalendar } from "../routing/new-day.js";
import { dailyIn } from "../routing/parameters.js";
import { withSeries } from "../ui/words.js";
import { nextOrder, orderToResume } from "./bookmarks.js";
import { Game } from "./game.js";
import { orderAt, orderWithId } from "./orders.js";
import { OrderPresenter } from "./presenter.js";

/** @import { Visit } from "../routing/history.js" */
/** @import { Shell } from "../ui/shell.js" */
/** @import { Order } from "./orders.js" */

/**
 * `#/stall`, `#/stall/carnival` and `#/stall/daily` move on with the player and the calendar, but
 * not on a step back or on a reload in the middle of a game.
 * @param {Visit} visit
 * @param {AbortSignal} signal
 */
export function chooseOrder(visit, signal) {
  const { path, query, shown, isLoad } = visit;
  const named =
    path.length === 0 && String(query) === "" ? orderToResume() : orderAt(visit, nextOrder);
  const order = (shown && (!isLoad || isInPlay(shown)) && orderWithId(shown)) || named;
  if (order.date && path[0] === "daily") {
    const { date, zone } = dailyIn(visit);
    if (!date) followCalendar(order.date, zone, signal);
  }
  return order;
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
