// The juice stall.

import { Booth } from "../common/booth.js";
import { tool } from "../common/dom.js";
import { go, noteShown } from "../common/history.js";
import { isInPlay } from "../common/play.js";
import { showSolver } from "../solver/part.js";
import { showCarriedStars } from "./carry.js";
import { Game } from "./game.js";
import { lastOrder } from "./last-order.js";
import { openMenu } from "./menu.js";
import { CARNIVAL, custom, firstOpen, orderAt } from "./orders.js";
import { Player } from "./player.js";
import { savedStars } from "./saved-stars.js";

/** @import { Visit } from "../common/history.js" */
/** @import { Order } from "./orders.js" */

/**
 * @param {Visit} visit
 * @param {AbortSignal} signal
 */
export function showStall(visit, signal) {
  const place = visit.part === "stall" ? visit.path.join("/") : "";
  const order = chooseOrder(place, visit);
  const booth = new Booth(order?.sky ?? "morning");
  booth.corner.append(tool("menu", "Orders", () => openMenu(order, signal)));

  if (/^solve(\/|$)/.test(place)) {
    showSolver(booth, visit.query, signal);
  } else if (place === "stars") {
    showCarriedStars(booth, visit.query);
  } else if (order) {
    startOrder(booth, order, signal);
  } else {
    const back = { label: "Take an order", press: () => go("#/stall") };
    booth.name("No such order", "Juice stall");
    booth.say("That order is not on my menu.", "worried", [back]);
  }
  return [booth.element];
}

/**
 * `#/stall`, `#/stall/carnival` and `#/stall/daily` move on with the player and the calendar, but
 * not on a step back or on a reload in the middle of a game.
 * @param {string} place
 * @param {Visit} visit
 */
function chooseOrder(place, { shown, isLoad, query }) {
  if (place === "custom") return custom(query);
  if (shown && (!isLoad || isInPlay(shown))) return orderWithId(shown);
  if (place === "carnival") return firstOpen(savedStars(), 1, CARNIVAL);
  if (place) return orderAt(place);
  const last = lastOrder();
  return (last && isInPlay(last) && orderWithId(last)) || firstOpen(savedStars());
}

/** @param {string} id */
const orderWithId = (id) => orderAt(id.replace(/^order\//, ""));

/**
 * @param {Booth} booth
 * @param {Order} order
 * @param {AbortSignal} signal
 */
function startOrder(booth, order, signal) {
  noteShown(order.id);
  booth.name(order.title, order.subtitle);
  booth.ask(
    signal,
    () => order.fetch(signal),
    (level) => new Player(booth, order, new Game(order.id, level), signal).begin(),
  );
}
