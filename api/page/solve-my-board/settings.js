// A dialog of settings, and its fields. Each change takes effect at once.

import { openDialog } from "../ui/dialog.js";
import { button, html, refill } from "../ui/dom.js";
import { choiceField } from "../ui/forms.js";
import { t } from "../ui/words.js";
import { colorName } from "../water-sort/color-names.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {{ draft: () => Draft, change: (draft: Draft) => void, signal: AbortSignal }} Subject */

/**
 * @param {string} label
 * @param {string | number} value
 * @param {Record<string, string>} choices
 * @param {(value: string) => void} choose
 */
export function choice(label, value, choices, choose) {
  const field = choiceField(label, { name: label, value: String(value) }, choices);
  const select = field.querySelector("select");
  select?.setAttribute("data-key", label);
  select?.addEventListener("change", () => choose(select.value));
  return field;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
export function tick(label, checked, choose) {
  const box = html("input", { type: "checkbox", checked, "data-key": label });
  box.addEventListener("change", () => choose(box.checked));
  return html("label", { class: "tick" }, box, label);
}

/**
 * @param {number} least
 * @param {number} most
 */
export const numbers = (least, most) =>
  Object.fromEntries(
    Array.from({ length: most - least + 1 }, (_, at) => [least + at, `${least + at}`]),
  );

/**
 * A dialog whose fields are made anew after each change, since one choice may call for another.
 * @param {string} title
 * @param {Subject} subject
 * @param {(change: Subject["change"], close: () => void) => Child[]} fields
 */
export function openSettings(title, { change, signal }, fields) {
  const body = html("div", { class: "cards" });
  const dialog = openDialog({ title, kind: "settings", signal }, body);
  const close = () => dialog.close();
  function show() {
    const changeAndShow = (/** @type {Draft} */ draft) => {
      change(draft);
      if (dialog.open) show();
    };
    refill(body, [
      ...fields(changeAndShow, close),
      button({ class: "primary" }, [t("settings-done")], close),
    ]);
  }
  show();
  return dialog;
}

/** The choices of a field that names a colour. @param {Draft} draft */
export const colourChoices = ({ colours }) =>
  Object.fromEntries(colours.map(({ name }) => [name, colorName(name)]));

/** The colour that such a field starts with: one on the board, if there is any. @param {Draft} draft */
export const firstColour = ({ cups, colours }) =>
  (colours.find(({ name }) => cups.some((cup) => cup.layers.includes(name))) ?? colours[0])?.name ??
  "";
