import { addDialogEntry } from "../routing/history.js";
import { button, html, icon } from "./dom.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */

/** How long a new dialog ignores taps, so that the second half of a double tap misses it. */
const ARRIVAL_MS = 350;

/**
 * Opens a modal dialog, which lasts until it is closed, Back is pressed or `signal` ends.
 * @param {{ title: string, kind: string, signal: AbortSignal }} options
 * @param {Child[]} content
 */
export function openDialog({ title, kind, signal }, ...content) {
  const close = () => dialog.close();
  const cross = button(
    { class: "square close", "aria-label": t("dialog-close") },
    [icon("close")],
    close,
  );
  const heading = html("div", { class: "heading" }, html("h2", {}, title), cross);
  const attributes = { class: `${kind} arriving`, "aria-label": title };
  const dialog = html("dialog", attributes, heading, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  signal.addEventListener("abort", close);
  setTimeout(() => dialog.classList.remove("arriving"), ARRIVAL_MS);
  addDialogEntry();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
