import { ArrowGroup } from "../ui/arrow-keys.js";
import { button, enable, html, set, sprite, svg } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @typedef {{ sides: number, start: number, goal: number }} Cup */

const CAPTION_HEIGHT = 18;

/** Cups on saucers. A saucer has a dot for each side, and the cup's mouth points at one. */
export class HypercupsView {
  #cups;
  #arrows;

  /**
   * @param {Cup[]} cups
   * @param {(index: number) => void} onTap
   * @param {AbortSignal} signal
   */
  constructor(cups, onTap, signal) {
    this.#cups = cups.map((cup, index) => {
      const caption = html("span", { class: "number" });
      const element = button({ class: "hypercup" }, [saucer(cup), caption], () => onTap(index));
      return { ...cup, caption, element };
    });
    this.element = html("div", { class: "table", role: "group", "aria-label": t("cups-label") });
    this.element.append(...this.#cups.map(({ element }) => element));
    this.#arrows = new ArrowGroup(this.element, signal);
    const resizes = new ResizeObserver(() => this.#arrange());
    resizes.observe(this.element);
    signal.addEventListener("abort", () => resizes.disconnect());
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

  /** @param {number[]} position Each cup's side, counted on past its last one. */
  show(position) {
    const areAlike = new Set(this.#cups.map(({ sides, goal }) => `${goal}/${sides}`)).size === 1;
    this.#cups.forEach(({ element, caption, sides, goal }, index) => {
      const turns = position[index] ?? 0;
      const side = turns % sides;
      caption.replaceChildren(
        String(index + 1),
        html("span", { class: "side" }, " · ", t("hypercups-side", { side })),
      );
      // The angle keeps growing, so that a cup never spins back from its last side to its first.
      set(element, {
        "--angle": `${(turns * 360) / sides}deg`,
        "aria-label": t(areAlike ? "hypercups-cup" : "hypercups-cup-and-goal", {
          cup: index + 1,
          side,
          sides,
          goal,
        }),
        "data-goal": side === goal,
      });
    });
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

/** @param {Cup} cup */
function saucer({ sides, goal }) {
  const dots = Array.from({ length: sides }, (_, side) => {
    const transform = `rotate(${(side * 360) / sides}) translate(0 -41)`;
    return svg("circle", {
      class: side === goal ? "dot goal" : "dot",
      r: side === goal ? 5.5 : 3,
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
