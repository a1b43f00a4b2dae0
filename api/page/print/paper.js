import { html, set } from "../ui/dom.js";

/** The width of A4, in millimetres. */
const PAGE_WIDTH = 210;
const PIXELS_A_MILLIMETRE = 96 / 25.4;

/** Shows one of the service's sheets as wide as it is printed, scaled down to the window. */
export class Paper {
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    window.addEventListener("resize", () => this.#fitWindow());
  }

  /** @param {Document} sheet */
  show(sheet) {
    const style = html("style", {}, sheet.querySelector("style")?.textContent ?? "");
    this.#element.replaceChildren(style, ...sheet.body.children);
    // Its rules for screens would lay it out otherwise than a printer does.
    for (const rule of style.sheet?.cssRules ?? []) {
      if (rule instanceof CSSMediaRule && rule.conditionText.startsWith("screen")) {
        rule.media.mediaText = "not all";
      }
    }
    this.#fitWindow();
  }

  clear() {
    this.#element.replaceChildren();
  }

  /** Whether some pupil has more than one side. */
  runsOver() {
    return this.#element.querySelector("section:not(.key) .side + .side") !== null;
  }

  #fitWindow() {
    const room = document.documentElement.clientWidth - 16;
    set(this.#element, { "--zoom": Math.min(1, room / (PAGE_WIDTH * PIXELS_A_MILLIMETRE)) });
  }
}
