// The pictures of a jug, the tap and the drain.

import { Outline, pointList } from "../liquid/outline.js";
import { Vessel } from "../liquid/vessel.js";
import { html, set, sprite, svg } from "../ui/dom.js";

export const WATER = "#38b6f0";
export const TALLEST = 200;

const HALF_WIDTH = 42;
const HEADROOM = 14;
/** A jug that would be lower than this is not drawn to scale. */
const LOWEST = 16;

/** A jug with no marks. All are equally wide, so equal amounts stand equally high. */
export class Jug extends Vessel {
  #water = svg("polygon", { fill: WATER });
  #handle = svg("g", { class: "handle" });
  #unitHeight;

  /**
   * @param {number} capacity
   * @param {number} largest The capacity of the puzzle's largest jug.
   */
  constructor(capacity, largest) {
    const full = Math.max(LOWEST, (TALLEST * capacity) / largest);
    const height = full + HEADROOM;
    super(new Outline({ rim: HALF_WIDTH, foot: HALF_WIDTH, height }));
    this.#unitHeight = full / capacity;

    const handle = `M${HALF_WIDTH} 9h10q14 0 14 12v${Math.min(64, height - 33) * 0.8}q0 10-24 12`;
    this.#handle.append(
      svg("path", { class: "glass-edge", d: handle }),
      svg("path", { class: "glass", d: handle }),
    );
    this.picture.prepend(this.#handle);
    this.liquid.append(this.#water);
    this.picture.append(set(sprite("tap"), { class: "tap" }));
  }

  /** @param {number} amount */
  levelOf(amount) {
    return amount * this.#unitHeight;
  }

  /**
   * @override
   * @param {number} level
   * @param {number} tilt
   */
  draw(level, tilt) {
    const [shape = []] = level > 0 ? this.outline.liquids([level], tilt) : [];
    set(this.#water, { points: pointList(shape) });
    this.#handle.classList.toggle("turned", tilt > 0);
  }
}

/** Where emptied water goes. */
export function pottedPlant() {
  const pot = new Vessel(new Outline({ rim: 24, foot: 18, height: 44 }));
  pot.picture.append(sprite("plant"));
  return pot;
}

/** Where fresh water comes from. */
export function standpipe() {
  const picture = svg("svg", { viewBox: "-32 0 64 110", "aria-hidden": true }, sprite("standpipe"));
  return html("span", { class: "vessel", "--width": 64 }, picture);
}
