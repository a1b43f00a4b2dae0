// The order that the page opens with, until it or another one is served.

import { isEmbedded } from "../common/embedding.js";
import { browserStore } from "../common/storage.js";

/** @import { Order } from "./orders.js" */

const KEY = "last-order";

/** An order with a code, or on another site, leaves the player's own place alone. @param {Order} order */
const counts = (order) => !order.code && !isEmbedded;

export const lastOrder = () => (isEmbedded ? null : browserStore.load(KEY));

/** @param {Order} order */
export function noteLastOrder(order) {
  if (counts(order)) browserStore.save(KEY, order.id);
}

/** @param {Order} served */
export function forgetLastOrder(served) {
  if (counts(served)) browserStore.remove(KEY);
}
