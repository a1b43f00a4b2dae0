import { measure, Outline, pointList } from "../liquid/outline.js";
import { Vessel } from "../liquid/vessel.js";
import { set, sprite, svg } from "../ui/dom.js";
import { between, mayAnimate, tween } from "../ui/motion.js";
import { lookOf } from "./palettes.js";
import { emptyCup, isComplete, mustEndEmpty, seenLayers } from "./rules.js";
import { fruit, ruleSigns, spriteAt } from "./signs.js";

/** @import { Look, Palette } from "./palettes.js" */
/** @import { Cup, Poured } from "./rules.js" */
/**
 * @typedef {object} GlassStyle
 * @property {number} layerHeight
 * @property {Palette} palette
 * @property {boolean} sealsFullCups
 * @property {boolean} isCollector Then its layers are too many to count at a glance.
 */

const HEADROOM = 16;
const FRUIT_RADIUS = 18;
/** The colour of whatever is hidden. */
export const HIDDEN_COLOUR = "#57505e";

/** The picture of a cup: a glass of juice in layers, each with its fruit. */
export class Glass extends Vessel {
  /** Hidden layers have no colour here, so no drawing can give one away. */
  layers = /** @type {(string | undefined)[]} */ ([]);
  #garnish = svg("g", { class: "garnish" });
  #behind = svg("g");
  #signs = svg("g");

  /**
   * @param {number} capacity
   * @param {GlassStyle} style
   * @param {{ rim: number, foot: number }} [halfWidths]
   */
  constructor(capacity, style, { rim, foot } = { rim: 31, foot: 24 }) {
    const height = capacity * style.layerHeight + HEADROOM;
    super(new Outline({ rim, foot, height }));
    this.style = style;
    const shine = svg("path", { class: "shine", d: `M${6 - rim} 12L${4.5 - foot} ${height - 14}` });
    this.picture.prepend(this.#garnish, this.#behind);
    this.picture.append(shine, style.isCollector ? this.#scale(capacity) : "", this.#signs);
    this.show(emptyCup(capacity), false);
  }

  /** A line on the wall above each layer, and a longer one above every fourth. @param {number} capacity */
  #scale(capacity) {
    const { rim, foot, height } = this.outline;
    const lines = Array.from({ length: capacity }, (_, place) => {
      const y = height - this.levelOf(place + 1);
      return `M${between(rim, foot, y / height)} ${y}h${place % 4 === 3 ? -14 : -7}`;
    });
    return svg("path", { class: "scale", d: lines.join("") });
  }

  /** @param {number} layers */
  levelOf(layers) {
    return layers * this.style.layerHeight;
  }

  /** How far below the rim the middle of a layer lies. @param {number} place */
  depthOf(place) {
    return this.outline.height - this.levelOf(place + 0.5);
  }

  /** @param {string | undefined} label */
  lookOf(label) {
    return label === undefined ? undefined : lookOf(this.style.palette, label);
  }

  /**
   * Stands the glass upright with what this cup holds.
   * @param {Cup} cup
   * @param {boolean} isServed Then it has a straw and a slice of fruit.
   */
  show(cup, isServed) {
    const { height, points } = this.outline;
    const { palette, sealsFullCups, isCollector } = this.style;
    this.layers = seenLayers(cup);
    this.rest(this.levelOf(cup.layers.length));
    this.#garnish.replaceChildren(...(isServed ? [sprite("straw"), sprite("slice")] : []));
    set(this.#garnish, { color: isServed && this.lookOf(this.layers[0])?.hex });
    this.element.classList.toggle("dashed", mustEndEmpty(cup));

    const stroke = isServed ? undefined : this.lookOf(cup.only)?.hex;
    this.#behind.replaceChildren(
      stroke ? svg("polyline", { class: "only-edge", points: pointList(points), stroke }) : "",
    );
    const gauge = { class: "gauge", y: cup.takesAny ? -27 : -17 };
    const signs = [
      ...(isServed ? [] : ruleSigns(cup, height, palette)),
      ...cup.keys.map((place) => spriteAt("key-plate", 28, this.depthOf(place))),
      isCollector &&
        !isServed &&
        !cup.lock &&
        svg("text", gauge, `${cup.layers.length}/${cup.capacity}`),
      isServed && sealsFullCups && sprite("lid"),
      !isServed && isComplete(cup) && spriteAt("done", 22, 0),
    ];
    this.#signs.replaceChildren(...signs.filter((sign) => typeof sign === "object"));
  }

  /**
   * Plays a pour into another glass.
   * @param {Glass} receiver
   * @param {Poured} poured
   * @param {AbortSignal} signal
   */
  async give(receiver, { color, layers }, signal) {
    const [had, has] = [this.layers.length, receiver.layers.length];
    const fall = { from: this.levelOf(had), to: this.levelOf(had - layers) };
    const rise = { from: this.levelOf(has), to: this.levelOf(has + layers) };
    receiver.layers = [...receiver.layers, ...Array(layers).fill(color)];
    await this.pourInto(
      receiver,
      { fall, rise, colour: this.lookOf(color)?.hex ?? HIDDEN_COLOUR },
      signal,
    );
  }

  /**
   * Shows a cup whose top layers have just been revealed, and lets their cover fade.
   * @param {Cup} cup
   * @param {AbortSignal} signal
   */
  async reveal(cup, signal) {
    const top = this.levelOf(cup.layers.length);
    this.draw(top, 0);
    const cover = svg("g", { class: "cover" }, ...this.liquid.children);
    this.show(cup, false);
    this.liquid.append(cover);
    await tween(450, signal, (progress) => set(cover, { opacity: 1 - progress }));
    cover.remove();
  }

  /** Springs the padlock, and lets it fly off. @param {AbortSignal} signal */
  async unlock(signal) {
    const lock = this.#signs.querySelector(".padlock");
    if (!lock || !mayAnimate()) return;
    lock.classList.add("opening");
    await tween(800, signal, () => {});
  }

  /**
   * @override
   * @param {number} level
   * @param {number} tilt
   */
  draw(level, tilt) {
    const shown = this.layers.filter((_, place) => this.levelOf(place) < level);
    const tops = shown.map((_, place) => Math.min(level, this.levelOf(place + 1)));
    const shapes = this.outline.liquids(tops, tilt);
    const juices = [];
    const marks = [];
    /** The lowest layer that has no fruit yet. */
    let lowest = 0;
    for (const [place, shape] of shapes.entries()) {
      const look = this.lookOf(shown[place]);
      const paint = { class: look ? "juice" : "juice murk", fill: look?.hex ?? HIDDEN_COLOUR };
      // Each shape reaches down to the foot, so lower layers are painted over higher ones.
      juices.unshift(svg("polygon", { ...paint, points: pointList(shape) }));
      // A collector's layers are too thin for a fruit each, so those of a run share one.
      const isShared = this.style.isCollector && look && shown[place + 1] === shown[place];
      if (isShared) continue;
      const [whole, under] = [measure(shape), measure(shapes[lowest - 1] ?? [])];
      const area = whole.area - under.area;
      const thickness = Math.min(level, this.levelOf(place + 1)) - this.levelOf(lowest);
      lowest = place + 1;
      if (area < 1) continue;
      const [x, y] = [(whole.x - under.x) / area, (whole.y - under.y) / area];
      // A fruit shrinks with its layer, which is thinner when tilted or partly poured.
      const upright = this.style.isCollector ? Math.min(0.5 * thickness, 21) : 0.4 * thickness;
      const radius = upright * (1 - 0.5 * Math.sin(tilt) ** 2);
      marks.push(mark(look, `translate(${x} ${y}) scale(${radius / FRUIT_RADIUS})`));
    }
    this.liquid.replaceChildren(...juices, ...marks);
  }
}

/**
 * A layer's fruit. A hidden layer has no white disc, which tells it from a dark colour.
 * @param {Look | undefined} look
 * @param {string} transform
 */
export const mark = (look, transform) =>
  look ? fruit(look, transform) : svg("text", { class: "unknown", transform }, "?");
