import { set } from "./dom.js";
import { t } from "./words.js";

/**
 * Gives the keys that every game has to this one, wherever the focus is, short of a dialog or a
 * field that takes them itself.
 * @param {{ undo: HTMLElement, hint: HTMLElement, putDown: () => void }} controls
 * @param {AbortSignal} signal
 * @param {Map<string, () => void>} [ownKeys] What other letters do in this game.
 */
export function bindKeys({ undo, hint, putDown }, signal, ownKeys) {
  set(undo, { "aria-keyshortcuts": "U", title: t("tool-undo-key") });
  set(hint, { "aria-keyshortcuts": "H", title: t("tool-hint-key") });

  /** @param {KeyboardEvent} event */
  function press({ key, target, repeat, altKey, ctrlKey, metaKey }) {
    if (repeat || altKey || ctrlKey || metaKey || isField(target)) return;
    if (document.querySelector("dialog[open]")) return;
    if (key === "Escape") putDown();
    if (key.toLowerCase() === "u") undo.click();
    if (key.toLowerCase() === "h") hint.click();
    ownKeys?.get(key.toLowerCase())?.();
  }
  document.addEventListener("keydown", press, { signal });
}

/** A held Enter would press a button over and over, and then whichever gets the focus next. */
export function ignoreHeldEnter() {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.repeat && !isField(event.target)) event.preventDefault();
  });
}

/** @param {EventTarget | null} target */
const isField = (target) => target instanceof Element && target.matches("input, select, textarea");
