// The order that the page opens with, until it or another one is served.

import { isEmbedded } from "../embed/messages.js";
import { browserStore } from "../storage/stores.js";

/** @import { Order } from "./orders.js" */

const KEY = "last-order";

/**
 * Whether an order can be the last one. Those with a code or in an embed cannot.
 * @param {Order} order
 */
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
