// The colours to choose from, each with a count of what it lacks or, if the goal lets it be
// any number, of what it has.

import { ArrowGroup } from "../ui/arrow-keys.js";
import { openDialog } from "../ui/dialog.js";
import { button, html, refill } from "../ui/dom.js";
import { details, t } from "../ui/words.js";
import { colorName } from "../water-sort/color-names.js";
import { inlineMark } from "../water-sort/fruit.js";
import { HIDDEN_COLOUR } from "../water-sort/glass.js";
import { STOCK_NAMES, withColours } from "./colours.js";
import { countColour, mustAddUp, UNKNOWN } from "./draft.js";

/** @import { Colour } from "./colours.js" */
/** @import { Draft } from "./draft.js" */

const MOST_COLOURS = 48;

/** A colour's mark on its colour. @param {Pick<Colour, "hex" | "icon">} look */
export const swatch = ({ hex, icon }) =>
  html(
    "span",
    { class: "swatch", "--juice": hex, "aria-hidden": true },
    html("b", {}, inlineMark(icon)),
  );

/** "lacks 2", "has 1 too many". @param {number} off */
const inWords = (off) => t(off < 0 ? "color-lacks" : "color-too-many", { count: Math.abs(off) });

export class ColourPicker {
  element = html("div", { class: "colour-picker", role: "group", "aria-label": t("colors-label") });
  #arrows;
  #signal;
  #choose;

  /**
   * @param {AbortSignal} signal
   * @param {(name: string, draft: Draft) => void} choose Gets the draft with that colour in it.
   */
  constructor(signal, choose) {
    this.#arrows = new ArrowGroup(this.element, signal);
    this.#signal = signal;
    this.#choose = choose;
  }

  /**
   * @param {Draft} draft
   * @param {boolean} offersUnknown
   */
  show(draft, offersUnknown) {
    const layers = draft.cups.flatMap((cup) => cup.layers);
    const unknown = layers.filter((name) => name === UNKNOWN).length;
    const paints = draft.colours.map((colour) => {
      const { count, off } = countColour(draft, colour.name);
      const [badge, kind, words] = !mustAddUp(draft)
        ? [String(count), "", t("layer-count", { count })]
        : off === 0
          ? ["✓", "whole", t("layer-count", { count })]
          : [off < 0 ? `−${-off}` : `+${off}`, off < 0 && unknown > 0 ? "" : "off", inWords(off)];
      const label = details(colorName(colour.name), count > 0 && words);
      const counter = count > 0 ? html("i", { class: kind }, badge) : "";
      return this.#paint(colour.name, label, [swatch(colour), counter], draft);
    });
    if (offersUnknown) {
      const content = [
        swatch({ hex: HIDDEN_COLOUR, icon: UNKNOWN }),
        unknown > 0 ? html("i", {}, String(unknown)) : "",
      ];
      paints.push(this.#paint(UNKNOWN, t("color-hidden"), content, draft));
    }
    if (draft.colours.length < MOST_COLOURS) {
      const attributes = {
        class: "paint more",
        "aria-label": t("color-another"),
        title: t("color-another"),
        "data-key": "",
      };
      paints.push(button(attributes, ["+"], () => this.#offerMore(draft)));
    }
    refill(this.element, paints);
    this.#arrows.refresh();
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.element.querySelector("[tabindex='0']"))?.focus();
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {(Node | string)[]} content
   * @param {Draft} draft
   */
  #paint(name, label, content, draft) {
    const attributes = { class: "paint", "aria-label": label, title: label, "data-key": name };
    return button(attributes, content, () => this.#choose(name, draft));
  }

  /** @param {Draft} draft */
  #offerMore(draft) {
    const numbered = Array.from({ length: MOST_COLOURS }, (_, index) => `colour ${index + 1}`);
    const isNew = (/** @type {string} */ name) => draft.colours.every((one) => one.name !== name);
    const stock = STOCK_NAMES.filter(isNew);
    const choices = (stock.length > 0 ? stock : numbered.filter(isNew).slice(0, 1)).map((name) => {
      const colours = withColours(draft.colours, [name]);
      return button(
        {},
        [swatch(colours.at(-1) ?? { hex: HIDDEN_COLOUR, icon: "" }), colorName(name)],
        () => {
          dialog.close();
          this.#choose(name, { ...draft, colours });
        },
      );
    });
    const options = { title: t("color-another"), kind: "more-colours", signal: this.#signal };
    const dialog = openDialog(options, html("div", {}, ...choices));
  }
}
