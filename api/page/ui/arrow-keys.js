import { isEnabled } from "./dom.js";

/** Makes a group of buttons one stop for Tab, within which the arrow keys move. */
export class ArrowGroup {
  #group;

  /**
   * @param {HTMLElement} group
   * @param {AbortSignal} signal
   */
  constructor(group, signal) {
    this.#group = group;
    group.addEventListener("focusin", () => this.refresh());
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** Chooses the stop for Tab. Call it when buttons have come, gone or been disabled. */
  refresh() {
    const all = this.#buttons();
    const stop =
      all.find((button) => button === document.activeElement) ??
      all.find((button) => button.getAttribute("tabindex") === "0" && isEnabled(button)) ??
      all.find(isEnabled);
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  }

  #buttons() {
    return [...this.#group.querySelectorAll("button")];
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
    const all = this.#buttons();
    const current = all.find((button) => button === target);
    // Left and Right also enter the group from outside, unless a form or a dialog has the focus.
    const enters = /^Arrow(Left|Right)$/.test(key) && !target.closest("form, dialog");
    const next = current
      ? neighbour(all, current, key)
      : enters && all.find((button) => button.tabIndex === 0);
    if (!next) return;
    next.focus();
    event.preventDefault();
  }
}

/**
 * @param {HTMLElement[]} all
 * @param {HTMLElement} current
 * @param {string} key
 */
function neighbour(all, current, key) {
  const place = all.indexOf(current);
  const onwards = [...all.slice(place + 1), ...all.slice(0, place + 1)].filter(isEnabled);
  const others = onwards.filter((button) => button !== current);
  if (key === "ArrowRight") return others.at(0);
  if (key === "ArrowLeft") return others.at(-1);
  if (key === "Home") return all.find(isEnabled);
  if (key === "End") return all.findLast(isEnabled);
  if (key !== "ArrowUp" && key !== "ArrowDown") return undefined;

  const here = current.getBoundingClientRect();
  const offsets = others.map((button) => {
    const { x, y } = button.getBoundingClientRect();
    return { button, across: x - here.x, along: (y - here.y) * (key === "ArrowUp" ? -1 : 1) };
  });
  const ahead = offsets.filter(({ along }) => along > here.height / 2);
  ahead.sort((a, b) => Math.hypot(a.across, a.along) - Math.hypot(b.across, b.along));
  return ahead[0]?.button ?? current;
}
