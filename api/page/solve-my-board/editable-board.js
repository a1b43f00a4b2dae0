// The drawn board that can be edited: a button over each layer, and one under each cup.

import { button, html, refill, set } from "../ui/dom.js";
import { clauses, details, t } from "../ui/words.js";
import { rulesOf } from "../water-sort/phrases.js";
import { Shelves } from "../water-sort/shelves.js";
import { tags } from "../water-sort/signs.js";
import { paletteOf } from "./colours.js";
import { isSame, nameContents, placeValues } from "./cursor.js";
import { positionOf, rowsOf, WHOLE_CUP } from "./draft.js";
import { scrollAboveCounter } from "./scrolling.js";

/** @import { Draft, DraftCup, Place } from "./draft.js" */

const LAYER_HEIGHT = 48;

/** An overfull cup is drawn with all of its layers. @param {DraftCup} cup */
const heightOf = ({ layers, capacity }) => Math.max(capacity, layers.length);

export class EditableBoard {
  element = html("div", {
    class: "cup-rows editable-board",
    role: "group",
    "aria-label": t("editor-board"),
  });
  #handlers;

  /**
   * @param {object} handlers
   * @param {(place: Place) => void} handlers.choose The cursor is to go there.
   * @param {(cup: number) => void} handlers.openCup
   * @param {(key: string) => boolean} handlers.press Says whether it had a use for the key.
   */
  constructor(handlers) {
    this.#handlers = handlers;
    this.element.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || !handlers.press(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /**
   * @param {Draft} draft
   * @param {Place} cursor
   */
  show(draft, cursor) {
    const { variant } = draft;
    // Layers that the game hides are drawn here if they are known, so that they can be mended.
    const cups = draft.cups.map((cup) => ({ ...cup, hidden: [], capacity: heightOf(cup) }));
    const position = positionOf({ cups, variant });
    const palette = paletteOf(draft.colours);
    const options = { palette, rowOf: rowsOf(draft), layerHeight: LAYER_HEIGHT };
    const shelves = new Shelves(this.element, position, options);

    draft.cups.forEach((cup, index) => {
      const [drawn = cup, glass] = [position.cups[index], shelves.newGlass(heightOf(cup))];
      glass.show(drawn, false);
      set(glass.element, { "--layer": glass.style.layerHeight });
      glass.element.append(...this.#layers(cup, index, cursor));
      const slot = html(
        "div",
        { class: "slot" },
        glass.element,
        this.#number(cup, rulesOf(drawn, position), index, cursor),
        html("span", { class: "tags" }, ...tags(drawn, palette)),
      );
      slot.classList.toggle("doubtful", cup.doubts.includes(WHOLE_CUP));
      shelves.add(slot, index, glass);
    });
    shelves.arrange(position);
    set(this.element, {
      "--headroom": draft.cups.some((cup) => cup.lock || cup.takesAny) ? 44 : 12,
    });
    refill(this.element, shelves.parts, "[tabindex='0']");
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.element.querySelector("[tabindex='0']"))?.focus();
  }

  bringCursorIntoView() {
    scrollAboveCounter(this.element.querySelector("[tabindex='0']")?.closest(".slot") ?? null);
  }

  /**
   * @param {DraftCup} cup
   * @param {number} index
   * @param {Place} cursor
   */
  #layers(cup, index, cursor) {
    const { layers, capacity, doubts, hidden } = cup;
    return Array.from({ length: heightOf(cup) }, (_, layer) => {
      const place = { cup: index, layer };
      const isCursor = isSame(cursor, place);
      const [isDoubtful, isRemembered] = [doubts.includes(layer), hidden.includes(layer)];
      const contents = details(
        nameContents(layers[layer]),
        isRemembered && t("place-hidden-in-game"),
        isDoubtful && t("place-in-doubt"),
        layer >= capacity && t("place-above-rim"),
      );
      const attributes = {
        class: `layer${isDoubtful || layer >= capacity ? " doubtful" : ""}${isRemembered ? " remembered" : ""}`,
        "aria-label": t("editor-place", { ...placeValues(place), contents }),
        "aria-current": isCursor,
        tabindex: isCursor ? 0 : -1,
        "--place": layer,
      };
      return button(attributes, [], () => this.#handlers.choose(place));
    });
  }

  /**
   * @param {DraftCup} cup
   * @param {string[]} rules
   * @param {number} index
   * @param {Place} cursor
   */
  #number({ doubts }, rules, index, cursor) {
    const label = clauses(
      t("editor-set-up-cup", { cup: index + 1 }),
      ...rules,
      doubts.includes(WHOLE_CUP) && t("place-in-doubt"),
    );
    const isCursor = isSame(cursor, { cup: index, layer: WHOLE_CUP });

    const attributes = {
      class: "number",
      "aria-label": label,
      title: label,
      tabindex: isCursor ? 0 : -1,
    };
    return button(attributes, [String(index + 1)], () => this.#handlers.openCup(index));
  }
}
