// Moves between addresses, and lets Back close a dialog.
//
// A dialog gets a history entry with the page's own address. Closing the dialog leaves the entry
// there, since `history.back()` would race with whatever the visitor does next. It is then used for
// the next dialog, replaced by the next address, or stepped over by Back.
//
// An embedded puzzle adds no entry, since Back belongs to the site around it.

import { isEmbedded } from "../embed/messages.js";
import { queryText, readAddress, withoutLanguage } from "./address.js";

/** @import { Address } from "./address.js" */
/**
 * @typedef {object} Entry What the page keeps in `history.state`.
 * @property {string} [shown] What an address such as `#/stall/daily` stood for.
 * @property {"under dialog" | "dialog"} [layer]
 */
/**
 * @typedef {object} Arrival
 * @property {boolean} isLoad Whether the page has just been loaded.
 * @property {boolean} isFromOutside By a link, a bookmark or a typed address.
 * @property {string} [shown] What was shown here before, on a reload or a step back.
 */
/** @typedef {Address & Arrival} Visit */

/** @returns {Entry} */
const entry = () => history.state ?? {};

let lastSeen = { hash: location.hash, layer: entry().layer };

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} state
 * @param {string} [hash]
 */
function write(method, state, hash) {
  history[method](state, "", hash);
  lastSeen = { hash: location.hash, layer: state.layer };
}

/** Opens an address, afresh if it is the one that is open. @param {string} hash */
export function go(hash) {
  const { layer } = entry();
  if (hash === location.hash) write("replaceState", { layer });
  else write(layer === "dialog" || isEmbedded ? "replaceState" : "pushState", {}, hash);
  showAgain();
}

/** Draws what the address stands for anew. */
export const showAgain = () => window.dispatchEvent(new Event("hashchange"));

/**
 * Makes the address name exactly what is shown, with no new history entry. It keeps its language.
 * @param {string} hash
 */
export function settleOn(hash) {
  const language = queryText({ lang: readAddress(location.hash).lang });
  write(
    "replaceState",
    entry(),
    hash + (hash.includes("?") ? language.replace("?", "&") : language),
  );
}

/** Takes `lang` out of the address, where it would overrule the switch. */
export function dropLanguage() {
  const { pathname, search, hash } = location;
  write("replaceState", entry(), pathname + withoutLanguage(search) + withoutLanguage(hash));
}

/** Notes what is shown, and leaves the address as it is for a bookmark. @param {string} shown */
export const noteShown = (shown) => write("replaceState", { ...entry(), shown });

export function addDialogEntry() {
  if (entry().layer === "dialog" || isEmbedded) return;
  write("replaceState", { ...entry(), layer: "under dialog" });
  write("pushState", { ...entry(), layer: "dialog" });
}

/** Calls `show` now, and whenever the address changes. @param {(visit: Visit) => void} show */
export function followAddress(show) {
  /** @param {boolean} isLoad */
  function arrive(isLoad) {
    const isFromOutside = history.state === null;
    write("replaceState", entry());
    show({ ...readAddress(location.hash), isLoad, isFromOutside, shown: entry().shown });
  }
  window.addEventListener("hashchange", () => arrive(false));
  window.addEventListener("popstate", stepOutOfDialog);
  document.addEventListener("click", followLink);
  arrive(true);
}

function stepOutOfDialog() {
  const left = lastSeen;
  lastSeen = { hash: location.hash, layer: entry().layer };
  if (left.layer !== "dialog" || lastSeen.layer !== "under dialog") return;
  if (left.hash !== lastSeen.hash) return;
  // A closed dialog stays in the page until the next frame.
  const dialogs = [...document.querySelectorAll("dialog")].filter(({ open }) => open);
  if (dialogs.length === 0) history.back();
  for (const dialog of dialogs) dialog.close();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const { target, altKey, ctrlKey, metaKey, shiftKey } = event;
  const link = target instanceof Element && target.closest("a[href^='#']");
  if (!link || altKey || ctrlKey || metaKey || shiftKey) return;
  event.preventDefault();
  if (link.getAttribute("aria-current") !== "page") go(link.getAttribute("href") ?? "");
}
