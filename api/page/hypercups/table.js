import { ArrowGroup } from "../common/arrows.js";
import { button, enable, html, set, sprite, svg } from "../common/dom.js";

/** @typedef {{ cups: number, flips: number, sides: number }} Puzzle */

export const GOAL = 1;

const CAPTION_HEIGHT = 18;

/**
 * How often these moves turn a cup.
 * @param {number} cup
 * @param {number[][]} moves
 */
export const turnsOf = (cup, moves) => moves.filter((turned) => turned.includes(cup)).length;

/** Cups on saucers. A saucer has a dot for each side, and the cup's mouth points at one. */
export class Table {
  /** Called with the cup that was tapped. @type {(index: number) => void} */
  onTap = () => {};
  #sides;
  #cups;
  #arrows;

  /**
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  constructor({ cups, sides }, signal) {
    this.#sides = sides;
    this.#cups = Array.from({ length: cups }, (_, index) => {
      const caption = html("span", { class: "number" });
      const content = [saucer(sides), caption];
      return { caption, element: button({ class: "hypercup" }, content, () => this.onTap(index)) };
    });
    this.element = html("div", { class: "table", role: "group", "aria-label": "Cups" });
    this.element.append(...this.#cups.map(({ element }) => element));
    this.#arrows = new ArrowGroup(this.element, signal);
    const resizes = new ResizeObserver(() => this.#arrange());
    resizes.observe(this.element);
    signal.addEventListener("abort", () => resizes.disconnect());
    this.show([]);
  }

  /** Chooses the grid in which the saucers are largest. */
  #arrange() {
    const { clientWidth, clientHeight } = this.element;
    const grids = this.#cups.map((_, index) => {
      const rows = index + 1;
      const columns = Math.ceil(this.#cups.length / rows);
      const size = Math.min(clientWidth / columns, clientHeight / rows - CAPTION_HEIGHT);
      return { rows, columns, size };
    });
    const { rows, columns } = grids.reduce((best, grid) => (grid.size > best.size ? grid : best));
    set(this.element, { "--columns": columns, "--rows": rows });
  }

  /** Shows where these moves lead. @param {number[][]} moves */
  show(moves) {
    this.#cups.forEach(({ element, caption }, index) => {
      const turns = turnsOf(index, moves);
      const side = turns % this.#sides;
      caption.replaceChildren(
        String(index + 1),
        html("span", { class: "side" }, ` · side ${side}`),
      );
      // The angle keeps growing, so that a cup never spins back from its last side to its first.
      set(element, {
        "--angle": `${(turns * 360) / this.#sides}deg`,
        "aria-label": `Cup ${index + 1}, on side ${side}`,
        "data-goal": side === GOAL,
      });
    });
    this.pick([]);
    this.mark([]);
  }

  /** @param {number[]} picked */
  pick(picked) {
    this.#cups.forEach(({ element }, index) => {
      set(element, { "aria-pressed": String(picked.includes(index)) });
    });
  }

  /** Points cups out. @param {number[]} marked */
  mark(marked) {
    this.#cups.forEach(({ element }, index) =>
      set(element, { "data-mark": marked.includes(index) }),
    );
  }

  /** @param {boolean} enabled */
  allowTaps(enabled) {
    for (const { element } of this.#cups) enable(element, enabled);
    this.#arrows.refresh();
  }
}

/** @param {number} sides */
function saucer(sides) {
  const dots = Array.from({ length: sides }, (_, side) => {
    const transform = `rotate(${(side * 360) / sides}) translate(0 -41)`;
    return svg("circle", {
      class: side === GOAL ? "dot goal" : "dot",
      r: side === GOAL ? 5.5 : 3,
      transform,
    });
  });
  return svg(
    "svg",
    { viewBox: "-52 -52 104 104", "aria-hidden": true },
    svg("circle", { class: "saucer", r: 49 }),
    ...dots,
    svg("g", { class: "turning" }, sprite("hypercup")),
  );
}
