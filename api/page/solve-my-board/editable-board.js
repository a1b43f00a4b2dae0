// The drawn board that can be edited: a button over each layer, and one under each cup.

import { button, html, refill, set } from "../ui/dom.js";
import { defaultRows } from "../water-sort/board-view.js";
import { Glass } from "../water-sort/glass.js";
import { rulesOf } from "../water-sort/phrases.js";
import { tallestOf } from "../water-sort/rules.js";
import { tags } from "../water-sort/signs.js";
import { Tube } from "../water-sort/tube.js";
import { paletteOf } from "./colours.js";
import { isSame, namePlace } from "./cursor.js";
import { positionOf, rowsOf, UNKNOWN, WHOLE_CUP } from "./draft.js";

/** @import { Cup } from "../water-sort/rules.js" */
/** @import { Draft, DraftCup, Place } from "./draft.js" */

const LAYER_HEIGHT = 48;
/** With no more cups than this in a row, a phone has room for the picture beside them. */
const NARROW = 5;

export class EditableBoard {
  element = html("div", {
    class: "cup-rows editable-board",
    role: "group",
    "aria-label": "Cups. Layers count from the bottom.",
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
    const position = positionOf({
      cups: draft.cups.map((cup) => ({ ...cup, hidden: [] })),
      variant,
    });
    const layerHeight = variant.movesBalls ? Tube.LAYER_HEIGHT : LAYER_HEIGHT;
    const style = { palette: paletteOf(draft.colours), layerHeight, sealsFullCups: false };
    const newGlass = (/** @type {number} */ capacity) =>
      new (variant.movesBalls ? Tube : Glass)(capacity, style);
    const rows = rowsOf(draft) ?? defaultRows(draft.cups.length);
    const rowElements = [...new Set(rows)].map(() => html("div", { class: "cup-row" }));
    const tagCounts = rowElements.map(() => 0);

    draft.cups.forEach((cup, index) => {
      const [drawn = cup, row = 0, glass] = [
        position.cups[index],
        rows[index],
        newGlass(cup.capacity),
      ];
      const signs = tags(drawn, style.palette);
      glass.show(drawn, false);
      set(glass.element, { "--layer": layerHeight });
      glass.element.append(...this.#layers(cup, index, cursor));
      const number = this.#number(cup, drawn, index, cursor);
      const slot = html(
        "div",
        { class: "slot" },
        glass.element,
        number,
        html("span", { class: "tags" }, ...signs),
      );
      slot.classList.toggle("doubtful", cup.doubts.includes(WHOLE_CUP));
      rowElements[row]?.append(slot);
      tagCounts[row] = Math.max(tagCounts[row] ?? 0, signs.length);
    });
    rowElements.forEach((element, row) => set(element, { "--tags": tagCounts[row] }));
    set(this.element, {
      "--rows": rowElements.length,
      "--columns": Math.max(...rowElements.map((row) => row.children.length)),
      "--height": newGlass(tallestOf(position)).outline.height,
      "--all-tags": tagCounts.reduce((sum, count) => sum + count),
      "--headroom": draft.cups.some((cup) => cup.lock) ? 44 : 12,
    });
    this.element.classList.toggle(
      "narrow",
      rowElements.every((row) => row.children.length <= NARROW),
    );
    refill(this.element, rowElements, "[tabindex='0']");
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.element.querySelector("[tabindex='0']"))?.focus();
  }

  /**
   * @param {DraftCup} cup
   * @param {number} index
   * @param {Place} cursor
   */
  #layers({ layers, capacity, doubts, hidden }, index, cursor) {
    return Array.from({ length: capacity }, (_, layer) => {
      const [place, name = "empty"] = [{ cup: index, layer }, layers[layer]];
      const isCursor = isSame(cursor, place);
      const [isDoubtful, isRemembered] = [doubts.includes(layer), hidden.includes(layer)];
      const words = [
        name === UNKNOWN ? "hidden" : name,
        isRemembered && "hidden in the game",
        isDoubtful && "in doubt",
      ];
      const attributes = {
        class: `layer${isDoubtful ? " doubtful" : ""}${isRemembered ? " remembered" : ""}`,
        "aria-label": `${namePlace(place)}: ${words.filter(Boolean).join(", ")}`,
        "aria-current": isCursor,
        tabindex: isCursor ? 0 : -1,
        "--place": layer,
      };
      return button(attributes, [], () => this.#handlers.choose(place));
    });
  }

  /**
   * @param {DraftCup} cup
   * @param {Cup} drawn
   * @param {number} index
   * @param {Place} cursor
   */
  #number({ doubts }, drawn, index, cursor) {
    const words = [
      `Set up cup ${index + 1}`,
      ...rulesOf(drawn),
      ...(doubts.includes(WHOLE_CUP) ? ["in doubt"] : []),
    ];
    const isCursor = isSame(cursor, { cup: index, layer: WHOLE_CUP });
    const label = words.join("; ");
    const attributes = {
      class: "number",
      "aria-label": label,
      title: label,
      tabindex: isCursor ? 0 : -1,
    };
    return button(attributes, [String(index + 1)], () => this.#handlers.openCup(index));
  }
}
