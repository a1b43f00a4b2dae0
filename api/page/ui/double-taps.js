const DOUBLE_TAP_MS = 400;
/** How far a finger strays between the halves of a double tap, in pixels. */
const DOUBLE_TAP_REACH = 30;

/**
 * Makes a double tap on some buttons count once, even if the first tap puts another button there.
 * @param {HTMLElement} area
 * @param {string} selector
 * @param {AbortSignal} signal
 */
export function ignoreDoubleTaps(area, selector, signal) {
  /** @type {MouseEvent | undefined} */
  let first;

  /** @param {MouseEvent} event */
  function filter(event) {
    // A click from the keyboard has no count.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const isSecond =
      first &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP_REACH;
    if (isSecond) event.stopPropagation();
    else first = event.target.closest(selector) ? event : undefined;
  }
  area.addEventListener("click", filter, { capture: true, signal });
}
