// Where liquid lies in a tilted vessel. x runs right from its middle, and y down from its rim.

import { between } from "../ui/motion.js";

/** @typedef {{ x: number, y: number }} Point */

/** The inside of a vessel with straight walls and a rounded foot. */
export class Outline {
  /** @param {{ rim: number, foot: number, height: number }} size Half widths, and the height. */
  constructor({ rim, foot, height }) {
    const radius = Math.min(12, height / 2);
    const corner = [0, 1, 2, 3, 4, 5].map((step) => ({
      x: foot - radius + radius * Math.cos((step * Math.PI) / 10),
      y: height - radius + radius * Math.sin((step * Math.PI) / 10),
    }));
    const right = [{ x: rim, y: 0 }, ...corner];
    this.points = [...right, ...right.map(({ x, y }) => ({ x: -x, y })).reverse()];
    this.rim = rim;
    this.foot = foot;
    this.height = height;
  }

  /**
   * The shape of the liquid up to each level. What would spill is squeezed in instead.
   * @param {number[]} levels Heights above the foot when upright, ascending.
   * @param {number} tilt Clockwise, in radians.
   */
  liquids(levels, tilt) {
    if (tilt === 0) return levels.map((level) => this.#below(this.height - level, 0));
    const squeeze = Math.min(1, this.#holds(tilt) / (this.#volume(levels.at(-1) ?? 0) || 1));
    const reach = this.height + this.rim;
    return levels.map((level) => {
      const volume = this.#volume(level) * squeeze;
      const depth = bisect(-reach, reach, (at) => measure(this.#below(at, tilt)).area > volume);
      return this.#below(depth, tilt);
    });
  }

  /** The tilt at which liquid up to this level reaches the lip. @param {number} level */
  spillingTilt(level) {
    const volume = this.#volume(level);
    return bisect(0, Math.PI / 2, (tilt) => this.#holds(tilt) > volume);
  }

  /** @param {number} level */
  #volume(level) {
    return measure(this.#below(this.height - level, 0)).area;
  }

  /** @param {number} tilt */
  #holds(tilt) {
    return measure(this.#below(this.rim * Math.abs(Math.sin(tilt)), tilt)).area;
  }

  /**
   * The part that lies deeper than a level surface.
   * @param {number} depth
   * @param {number} tilt
   */
  #below(depth, tilt) {
    const under = (/** @type {Point} */ { x, y }) =>
      x * Math.sin(tilt) + y * Math.cos(tilt) - depth;
    return edges(this.points).flatMap(([from, to]) => {
      const kept = under(from) >= 0 ? [from] : [];
      if (under(from) >= 0 === under(to) >= 0) return kept;
      const share = under(from) / (under(from) - under(to));
      return [...kept, { x: between(from.x, to.x, share), y: between(from.y, to.y, share) }];
    });
  }
}

/**
 * @param {Point[]} points
 * @returns {[Point, Point][]}
 */
const edges = (points) =>
  points.map((point, place) => [point, points[(place + 1) % points.length] ?? point]);

/** A polygon's area, and its centre multiplied by that area. @param {Point[]} points */
export function measure(points) {
  const sums = { area: 0, x: 0, y: 0 };
  for (const [from, to] of edges(points)) {
    const triangle = (from.x * to.y - to.x * from.y) / 2;
    sums.area += triangle;
    sums.x += (triangle * (from.x + to.x)) / 3;
    sums.y += (triangle * (from.y + to.y)) / 3;
  }
  return sums;
}

/** @param {Point[]} points */
export const pointList = (points) =>
  points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/**
 * Where `isTooLow` stops being true.
 * @param {number} low
 * @param {number} high
 * @param {(value: number) => boolean} isTooLow
 */
function bisect(low, high, isTooLow) {
  for (let round = 0; round < 14; round++) {
    const middle = (low + high) / 2;
    if (isTooLow(middle)) low = middle;
    else high = middle;
  }
  return low;
}
