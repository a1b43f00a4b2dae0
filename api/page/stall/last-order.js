// The order that the page opens with, until it or another one is served.

import { browserStore } from "../common/storage.js";

const KEY = "last-order";

export const lastOrder = () => browserStore.load(KEY);

/** @param {string} id */
export const noteLastOrder = (id) => browserStore.save(KEY, id);

export const forgetLastOrder = () => browserStore.remove(KEY);
