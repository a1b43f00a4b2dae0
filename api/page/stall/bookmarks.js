// Where the player has got to, which is where an address with no number leads.

import { isEmbedded } from "../embed/messages.js";
import { isInPlay } from "../game/play.js";
import { savedStars, starsOf } from "../storage/saved-stars.js";
import { browserStore } from "../storage/stores.js";
import { CARNIVAL, CLASSIC, LAST_NUMBER, numbered, orderWithId } from "./orders.js";

/** @import { Campaign, Order } from "./orders.js" */

const [LAST_ORDER, BOOKMARKS] = ["last-order", "bookmarks"];
/** An order counts as skipped if one of this many after it is served. */
const LOOKAHEAD = 5;

/** @param {string} key */
const load = (key) => (isEmbedded ? "" : (browserStore.load(key) ?? ""));

/** The order that each campaign has got to, with the campaign that was last played first. */
const bookmarks = () =>
  load(BOOKMARKS)
    .split(" ")
    .filter((id) => /^(order|carnival)\/\d+$/.test(id))
    .flatMap((id) => orderWithId(id) ?? []);

/** Notes that the player has poured in an order. @param {Order} order */
export function notePour({ id, code, campaign }) {
  if (code || isEmbedded) return;
  browserStore.save(LAST_ORDER, id);
  // Going back for more stars does not lose the player's place.
  if (!campaign || starsOf(id)) return;
  const others = bookmarks().filter((order) => order.campaign?.name !== campaign.name);
  browserStore.save(BOOKMARKS, [id, ...others.map((order) => order.id)].join(" "));
}

/** @param {Order} order */
export function noteServed({ id }) {
  if (load(LAST_ORDER) === id) browserStore.remove(LAST_ORDER);
}

/**
 * The campaign's bookmark or, once that is served, the next order that is neither served nor skipped.
 * @param {Campaign} campaign
 */
export function nextOrder(campaign) {
  const isOwn = (/** @type {Order} */ order) => order.campaign?.name === campaign.name;
  const bookmark = campaign.code ? undefined : bookmarks().find(isOwn);
  if (bookmark && !starsOf(bookmark.id)) return bookmark;
  let next = bookmark?.number ?? 1;
  for (let number = next; number <= next + LOOKAHEAD && number < LAST_NUMBER; number++) {
    if (starsOf(numbered(number, campaign).id)) next = number + 1;
  }
  return numbered(next, campaign);
}

/** The campaign that was last played or, if this browser does not know, the one with more served. */
function lastCampaign() {
  const served = (/** @type {Campaign} */ { prefix }) =>
    [...savedStars().keys()].filter((id) => id.startsWith(prefix)).length;
  const busier = !isEmbedded && served(CARNIVAL) > served(CLASSIC) ? CARNIVAL : CLASSIC;
  return bookmarks()[0]?.campaign ?? busier;
}

/** The order that the page opens with. */
export function orderToResume() {
  const last = load(LAST_ORDER);
  return (last && isInPlay(last) && orderWithId(last)) || nextOrder(lastCampaign());
}

/** The order to go on with after this one. @param {Order} order */
export function orderAfter(order) {
  const { number, campaign } = order;
  return number && number < LAST_NUMBER
    ? numbered(number + 1, campaign)
    : nextOrder(campaignOf(order));
}

/** The campaign that an order belongs to, or leads on to. @param {Order} [order] */
export const campaignOf = (order) =>
  order?.campaign ??
  (order?.code && !order.settings ? { ...CLASSIC, code: order.code } : lastCampaign());
