import { sounds } from "../audio/effects.js";
import { html, set, svg } from "../ui/dom.js";
import { between, tween } from "../ui/motion.js";
import { pointList } from "./outline.js";

/** @import { Outline } from "./outline.js" */
/** @typedef {{ from: number, to: number }} Change Of a level, in the picture's units. */

/** How far above a rim the stream starts. */
export const DROP = 30;
const WALL = 6;
/** The least tilt. With less, a full vessel would touch the one that it pours into. */
const LEAST_TILT = 1.05;

/** The picture of a cup or a jug, which can hold liquid and pour it into another. */
export class Vessel {
  liquid = svg("g");
  #stream = svg("line", { class: "stream", y1: -DROP, visibility: "hidden" });
  #width;

  /** @param {Outline} outline */
  constructor(outline) {
    const { rim, height } = outline;
    const points = pointList(outline.points);
    this.outline = outline;
    this.#width = 2 * (rim + WALL);
    this.picture = svg(
      "svg",
      { viewBox: `${-this.#width / 2} 0 ${this.#width} ${height + WALL}`, "aria-hidden": true },
      svg("polyline", { class: "glass-edge", points }),
      svg("polyline", { class: "glass", points }),
      this.#stream,
      this.liquid,
      svg("path", {
        class: "glass-rim",
        d: `M${-rim - 3} -3h${2 * rim + 6}a3 3 0 0 1 0 6h${-2 * rim - 6}a3 3 0 0 1 0-6`,
      }),
    );
    /** The outer element stays in place while the picture moves. */
    this.element = html("span", { class: "vessel", "--width": this.#width }, this.picture);
  }

  /**
   * Draws the liquid. Each kind of vessel has its own way.
   * @param {number} _level
   * @param {number} _tilt
   */
  draw(_level, _tilt) {}

  /** Ends any movement. @param {number} level */
  rest(level) {
    this.picture.style.transform = "";
    this.picture.style.transformOrigin = "";
    this.element.classList.remove("moving");
    set(this.#stream, { visibility: "hidden" });
    this.draw(level, 0);
  }

  /**
   * Lets a stream run in from above.
   * @param {Change} rise
   * @param {string} colour
   * @param {AbortSignal} signal
   * @param {(progress: number) => void} [meanwhile]
   */
  async receive(rise, colour, signal, meanwhile) {
    if (signal.aborted) return;
    const { height } = this.outline;
    sounds.pour(rise.from / height);
    set(this.#stream, { stroke: colour, y2: height - rise.from - 4, visibility: undefined });
    await tween(260 + (320 * (rise.to - rise.from)) / height, signal, (progress) => {
      this.draw(between(rise.from, rise.to, progress), 0);
      meanwhile?.(progress);
    });
    if (!signal.aborted) set(this.#stream, { visibility: "hidden" });
  }

  /**
   * Moves over the receiver, pours, and comes back.
   * @param {Vessel} receiver
   * @param {{ fall: Change, rise: Change, colour: string }} flow
   * @param {AbortSignal} signal
   */
  async pourInto(receiver, { fall, rise, colour }, signal) {
    const home = this.element.getBoundingClientRect();
    const mouth = receiver.element.getBoundingClientRect();
    const unit = home.width / this.#width;
    const side = this.#tiltSide(home, mouth);
    const lip = home.width / 2 + side * this.outline.rim * unit;
    const x = mouth.x + mouth.width / 2 - home.x - lip;
    const y = mouth.y - DROP * unit - home.y;

    /** @type {(travelled: number, level: number) => void} */
    const pose = (travelled, level) => {
      const tilt = side * travelled ** 2 * Math.max(LEAST_TILT, this.outline.spillingTilt(level));
      const shift = `translate(${x * travelled}px, ${y * travelled}px)`;
      this.picture.style.transform = `${shift} rotate(${tilt}rad)`;
      this.draw(level, tilt);
    };
    this.element.classList.add("moving");
    this.picture.style.transformOrigin = `${lip}px 0`;
    receiver.draw(rise.from, 0);
    await tween(240, signal, (progress) => pose(progress, fall.from));
    await receiver.receive(rise, colour, signal, (progress) =>
      pose(1, between(fall.from, fall.to, progress)),
    );
    await tween(220, signal, (progress) => pose(1 - progress, fall.to));
    if (!signal.aborted) this.rest(fall.to);
  }

  /**
   * 1 to pour from the left, -1 from the right: the nearer side, unless the screen ends there.
   * @param {DOMRect} home
   * @param {DOMRect} mouth
   */
  #tiltSide(home, mouth) {
    const bounds = (this.element.closest("dialog") ?? document.body).getBoundingClientRect();
    const [left, right] = [mouth.right - bounds.left, bounds.right - mouth.left];
    if (Math.min(left, right) < home.height + mouth.width / 2) return left > right ? 1 : -1;
    return home.x <= mouth.x ? 1 : -1;
  }
}
