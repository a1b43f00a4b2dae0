// Hands text and links to the visitor.

import { previewQuery } from "../routing/preview.js";
import { openDialog } from "./dialog.js";
import { button, counterTool, html } from "./dom.js";
import { t } from "./words.js";

/**
 * @typedef {object} Shared
 * @property {string} text A sentence.
 * @property {string} hash The address that it speaks of.
 * @property {number} [stars] The result to show in the link's preview.
 */

/**
 * The whole address of a place on this page.
 * @param {string} hash
 * @param {string} [query]
 */
export const linkTo = (hash, query = "") => location.origin + location.pathname + query + hash;

/** A button that copies an element's text. @param {HTMLElement} source */
export function copyButton(source) {
  const copy = button({ class: "small" }, [t("share-copy")], async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      copy.textContent = t("share-copied");
    } catch {
      // There is no clipboard over plain HTTP.
      getSelection()?.selectAllChildren(source);
      copy.textContent = t("share-selected");
    }
  });
  return copy;
}

/**
 * A link in full, to copy or to send with the device's own apps.
 * @param {Shared} shared
 * @param {string} [query] For its preview. A private link has none.
 */
export function linkBox({ text, hash }, query) {
  const url = linkTo(hash, query);
  const link = html("p", { class: "link" }, url);
  // Sharing also fails when the visitor thinks better of it, and Copy is still there.
  const send = () => navigator.share({ text, url }).catch(() => {});
  const sendButton =
    "share" in navigator ? button({ class: "small" }, [t("share-send")], send) : "";
  return html("div", { class: "link-box" }, link, copyButton(link), sendButton);
}

/**
 * @param {() => Shared} describe
 * @param {AbortSignal} signal
 */
export function shareTool(describe, signal) {
  return counterTool("share", t("tool-share"), () => {
    const shared = describe();
    const text = html("p", {}, shared.text);
    const link = linkBox(shared, previewQuery(shared.hash, shared.stars));
    openDialog({ title: t("tool-share"), kind: "share", signal }, text, link);
  });
}
