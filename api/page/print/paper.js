import { html, set } from "../common/dom.js";

/** What both A4 and Letter have room for, in millimetres. */
const PAGE = { width: 210, height: 279 };
const PIXELS_A_MILLIMETRE = 96 / 25.4;

/** Shows one of the service's sheets as wide as it is printed, scaled down to the window. */
export class Paper {
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    window.addEventListener("resize", () => this.#fitWindow());
  }

  /** @param {string} markup */
  show(markup) {
    const sheet = new DOMParser().parseFromString(markup, "text/html");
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

  /** Writes a line that no pupil's page may have. @param {string} text */
  noteOnKey(text) {
    this.#element.querySelector("section.key")?.firstElementChild?.after(html("p", {}, text));
  }

  clear() {
    this.#element.replaceChildren();
  }

  /** @param {number} pupils Their sections come first. */
  fitsOnePageEach(pupils) {
    set(this.#element, { "--zoom": 1 });
    const sections = [...this.#element.querySelectorAll("section")].slice(0, pupils);
    const fits = sections.every((one) => one.offsetHeight <= PAGE.height * PIXELS_A_MILLIMETRE);
    this.#fitWindow();
    return fits;
  }

  #fitWindow() {
    const room = document.documentElement.clientWidth - 16;
    set(this.#element, { "--zoom": Math.min(1, room / (PAGE.width * PIXELS_A_MILLIMETRE)) });
  }
}
