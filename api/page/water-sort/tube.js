import { sounds } from "../audio/effects.js";
import { set, svg } from "../ui/dom.js";
import { between, tween } from "../ui/motion.js";
import { Glass, HIDDEN_COLOUR, mark } from "./glass.js";

/** @import { GlassStyle } from "./glass.js" */
/** @import { Poured } from "./rules.js" */

const RADIUS = 26;
/** How far above a rim a ball's middle is, as it leaves or enters. */
const HOVER = 14;

/** A cup of balls, which hop from one to another. */
export class Tube extends Glass {
  static LAYER_HEIGHT = 2 * RADIUS + 1;

  /**
   * @param {number} capacity
   * @param {GlassStyle} style
   */
  constructor(capacity, style) {
    super(capacity, style, { rim: 29, foot: 29 });
    this.element.classList.add("tube");
  }

  /**
   * @override
   * @param {Glass} receiver
   * @param {Poured} poured
   * @param {AbortSignal} signal
   */
  async give(receiver, { color }, signal) {
    const ball = this.liquid.lastElementChild;
    if (!(ball instanceof SVGElement)) return;
    const [home, mouth] = [this.element, receiver.element].map((one) =>
      one.getBoundingClientRect(),
    );
    if (!home || !mouth) return;
    const unit = home.width / this.picture.viewBox.baseVal.width;
    const [across, down] = [
      (mouth.x - home.x + (mouth.width - home.width) / 2) / unit,
      (mouth.y - home.y) / unit,
    ];
    const start = this.depthOf(this.layers.length - 1);
    // A collector may be drawn to another scale than the cups beside it.
    const end = down + (receiver.depthOf(receiver.layers.length) * mouth.width) / home.width;
    /** @type {(x: number, y: number) => void} */
    const put = (x, y) => void set(ball, { transform: `translate(${x} ${y})` });

    this.element.classList.add("moving");
    await tween(140, signal, (progress) => put(0, between(start, -HOVER, progress)));
    await tween(240, signal, (progress) => {
      const arc = (40 + Math.abs(down) / 2) * Math.sin(Math.PI * progress);
      put(across * progress, down * progress - HOVER - arc);
    });
    await tween(160, signal, (progress) => put(across, between(down - HOVER, end, progress)));
    if (signal.aborted) return;
    sounds.putDown();
    receiver.layers = [...receiver.layers, color];
    receiver.rest(this.levelOf(receiver.layers.length));
    this.rest(this.levelOf(this.layers.length - 1));
  }

  /**
   * @override
   * @param {number} level
   */
  draw(level) {
    const shown = this.layers.filter((_, place) => this.levelOf(place) < level);
    const balls = shown.map((label, place) => {
      const [look, depth] = [this.lookOf(label), this.depthOf(place)];
      return svg(
        "g",
        { class: "ball", transform: `translate(0 ${depth})`, "--rise": `${-depth - HOVER}px` },
        svg("circle", { r: RADIUS, fill: look?.hex ?? HIDDEN_COLOUR }),
        mark(look, "scale(.9)"),
      );
    });
    this.liquid.replaceChildren(...balls);
  }
}
