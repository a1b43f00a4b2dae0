// Hands text and links to the visitor.

import { openDialog } from "./dialog.js";
import { button, counterTool, html } from "./dom.js";
import { t } from "./words.js";

/** @typedef {{ text: string, hash: string }} Shared A sentence, and the address it speaks of. */

/** The whole address of a place on this page. @param {string} hash */
export const linkTo = (hash) => location.origin + location.pathname + hash;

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

/** A link in full, to copy or to send with the device's own apps. @param {Shared} shared */
export function linkBox({ text, hash }) {
  const url = linkTo(hash);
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
    openDialog({ title: t("tool-share"), kind: "share", signal }, text, linkBox(shared));
  });
}
