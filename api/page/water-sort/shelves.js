// Where the cups of a board stand, and how large their pictures are. Most stand in rows. A
// collector, which is far taller than the others, stands beside the rows and is as high as they are
// together.

import { html, set } from "../ui/dom.js";
import { Glass } from "./glass.js";
import { notices } from "./placard.js";
import { usualCapacityOf } from "./rules.js";
import { Tube } from "./tube.js";

/** @import { Palette } from "./palettes.js" */
/** @import { Board } from "./rules.js" */

const MOST_IN_ONE_ROW = 6;
const MOST_A_ROW = 10;
const LEAST_COLLECTOR = 8;
/** More would leave the rows no room. */
const MOST_COLLECTORS = 6;
/** About what planks and the room above cups add to the rows' height, in a picture's units. */
const ROW_GAPS = 220;
/** Rows of cups taller than this need more of a phone's height than the stage has. */
const MOST_SHALLOW = 12;

export class Shelves {
  /** How many cups stand side by side, once they are arranged. */
  columns = 0;
  #element;
  #placard = html("div", { class: "placard" });
  #rows;
  /** The row of each cup of the start. A collector has that of the cup before it. */
  #rowOf;
  /** That of the tallest cup in a row. Any taller one is a collector. */
  #rowCapacity;
  #layerHeight;
  #palette;
  #variant;

  /**
   * @param {HTMLElement} element The caller fills it with `parts`. They hold the slots in the
   *   cups' order, wherever these are drawn.
   * @param {Board} start
   * @param {object} options
   * @param {Palette} options.palette
   * @param {number[]} [options.rowOf] The row that each cup had in a picture.
   * @param {number} [options.layerHeight] Of juice, in a picture's units.
   */
  constructor(element, start, { palette, rowOf, layerHeight }) {
    const capacities = start.cups.map((cup) => cup.capacity);
    const least = Math.max(LEAST_COLLECTOR, 2 * usualCapacityOf(start));
    const tall = capacities.filter((capacity) => capacity >= least).length;
    const limit = tall <= MOST_COLLECTORS ? least : Infinity;
    const inRows = [...capacities.keys()].filter((at) => (capacities[at] ?? 0) < limit);
    const rows = rowOf
      ? inRows.map((at) => rowOf[at])
      : evenRows(inRows.length, inRows.length < capacities.length);
    const distinct = [...new Set(rows)];
    this.#rowOf = capacities.map((_, cup) => {
      const before = inRows.findLastIndex((at) => at <= cup);
      return distinct.indexOf(rows[Math.max(0, before)]);
    });
    this.#rows = distinct.map(() => html("div", { class: "cup-row" }));
    this.#rowCapacity = Math.max(...inRows.map((at) => capacities[at] ?? 0));

    const ofJuice = layerHeight ?? juiceHeight(inRows.length / distinct.length > MOST_IN_ONE_ROW);
    this.#layerHeight = start.variant.movesBalls ? Tube.LAYER_HEIGHT : ofJuice;
    this.#palette = palette;
    this.#variant = start.variant;
    this.#element = element;
    this.parts = [...this.#rows, this.#placard];
    /** That of the tallest picture in a row. */
    this.height = this.newGlass().outline.height;
    set(element, { "--rows": distinct.length, "--height": this.height });
    element.classList.toggle("deep", this.#rowCapacity > MOST_SHALLOW);
  }

  /** @param {number} [capacity] */
  newGlass(capacity = this.#rowCapacity) {
    const { movesBalls, sealsFullCups } = this.#variant;
    const [usual, isCollector] = [this.#layerHeight, capacity > this.#rowCapacity];
    // A collector's juice lies in thinner layers if it must, so that its glass stays as wide.
    const reach = Math.max(2, this.#rows.length) * this.#rowCapacity * usual + ROW_GAPS;
    const layerHeight = isCollector && !movesBalls ? Math.min(usual, reach / capacity) : usual;
    const style = { palette: this.#palette, layerHeight, sealsFullCups, isCollector };
    const glass = new (movesBalls ? Tube : Glass)(capacity, style);
    if (isCollector) set(glass.element, { "--own-height": glass.outline.height });
    return glass;
  }

  /**
   * Puts a cup's slot in its place. One that the start did not have joins the last row.
   * @param {HTMLElement} slot
   * @param {number} index
   * @param {Glass} glass The picture in it.
   */
  add(slot, index, { style, outline }) {
    if (style.isCollector) set(slot, { "--own-height": outline.height }).classList.add("collector");
    this.#rows.at(this.#rowOf[index] ?? -1)?.append(slot);
  }

  /**
   * Writes the placard, and makes room for it and for the slots that there are now.
   * @param {Board} board
   */
  arrange(board) {
    const slotsIn = (/** @type {Element} */ row) => [
      ...row.querySelectorAll(".slot:not(.collector)"),
    ];
    const mostTags = (/** @type {Element[]} */ slots) =>
      Math.max(0, ...slots.map((slot) => slot.querySelectorAll(".tags > *").length));
    const slots = this.#rows.flatMap((row) => [...row.querySelectorAll(".slot")]);
    const collectors = slots.filter(isCollectorSlot);
    const across = Math.max(...this.#rows.map((row) => slotsIn(row).length));
    // Collectors that come before every other cup stand on the left, and the rest on the right.
    const onLeft = slots.findIndex((slot) => !isCollectorSlot(slot));
    collectors.forEach((slot, at) => set(slot, { "--column": at < onLeft ? at : across + at }));
    // Collectors stand on the lowest shelf.
    const tags = this.#rows.map((row) =>
      mostTags([...slotsIn(row), ...(row === this.#rows.at(-1) ? collectors : [])]),
    );
    this.#rows.forEach((row, at) => set(row, { "--tags": tags[at] }));
    this.columns = across + collectors.length;
    set(this.#element, {
      "--columns": this.columns,
      "--on-left": onLeft,
      "--on-right": collectors.length - onLeft,
      "--all-tags": tags.reduce((sum, count) => sum + count),
      "--last-tags": tags.at(-1),
    });
    this.#placard.replaceChildren(...notices(board, this.#palette));
  }
}

/**
 * @param {Element} slot
 * @returns {slot is HTMLElement}
 */
const isCollectorSlot = (slot) => slot.classList.contains("collector");

/**
 * The height of a layer of juice, in a picture's units. Crowded cups on a tall screen are narrow, and
 * make up for it in height. On a short one, thin layers let them be wide.
 * @param {boolean} isCrowded
 */
function juiceHeight(isCrowded) {
  if (isCrowded && innerHeight < 660) return 38;
  return isCrowded && innerHeight > innerWidth ? 54 : 42;
}

/**
 * The row of each of this many cups.
 * @param {number} count
 * @param {boolean} hasCollectors
 */
function evenRows(count, hasCollectors) {
  // Beside collectors, a third row gives wider cups on a phone that is very narrow or has the height.
  const suitsThird = innerWidth < 340 || (innerWidth < 500 && innerHeight > 720);
  const needsThird = hasCollectors && count > 2 * MOST_IN_ONE_ROW && suitsThird;
  const least = needsThird ? 3 : hasCollectors || count > MOST_IN_ONE_ROW ? 2 : 1;
  const rows = Math.max(least, Math.ceil(count / MOST_A_ROW));
  return Array.from({ length: count }, (_, cup) => Math.floor(cup / Math.ceil(count / rows)));
}
