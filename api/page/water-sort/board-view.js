import { sounds } from "../audio/effects.js";
import { button, enable, html, set } from "../ui/dom.js";
import { between, mayAnimate, shake, tween } from "../ui/motion.js";
import { Glass } from "./glass.js";
import { describeCup } from "./phrases.js";
import { effectsOf, mustEndEmpty, tallestOf } from "./rules.js";
import { tags } from "./signs.js";
import { Tube } from "./tube.js";

/** @import { Palette } from "./palettes.js" */
/** @import { Cup, Position, Poured, Way } from "./rules.js" */
/** @typedef {{ glass: Glass, element: HTMLElement, motion?: AbortController }} Slot */

const MOST_IN_ONE_ROW = 6;
const MOST_A_ROW = 10;

/** The row of each of this many cups. @param {number} count */
export function defaultRows(count) {
  const rows = Math.max(count > MOST_IN_ONE_ROW ? 2 : 1, Math.ceil(count / MOST_A_ROW));
  return Array.from({ length: count }, (_, cup) => Math.floor(cup / Math.ceil(count / rows)));
}

/**
 * Shows a position: cups on shelves, and served ones on the counter. Animations only ever catch
 * up with the position, and are cut short when their cups are needed, so no tap has to wait.
 */
export class BoardView {
  element = html("div", { class: "cup-rows", role: "group", "aria-label": "Cups" });
  counter = html("div", { class: "served", "aria-hidden": true });

  /** @type {Slot[]} */
  #slots = [];
  #position;
  #rows;
  #rowOf;
  #places;
  #palette;
  #newGlass;
  #onTap;

  /**
   * @param {Position} start
   * @param {Palette} palette
   * @param {AbortSignal} signal
   * @param {(index: number) => void} [onTap] Without it, the cups are only pictures.
   * @param {number[]} [rowOf] The row of each cup.
   */
  constructor(start, palette, signal, onTap, rowOf = defaultRows(start.cups.length)) {
    const { cups, variant } = start;
    const rows = Math.max(...rowOf) + 1;
    this.#position = start;
    this.#onTap = onTap;
    this.#rowOf = rowOf;
    // Crowded cups on an upright screen are narrow, and make up for it in height.
    const isCrowded = cups.length / rows > MOST_IN_ONE_ROW && innerHeight > innerWidth;
    const layerHeight = variant.movesBalls ? Tube.LAYER_HEIGHT : isCrowded ? 54 : 42;
    const style = { palette, layerHeight, sealsFullCups: variant.sealsFullCups };
    this.#palette = palette;
    this.#newGlass = (capacity = tallestOf(start)) =>
      new (variant.movesBalls ? Tube : Glass)(capacity, style);
    this.#rows = Array.from({ length: rows }, () => html("div", { class: "cup-row" }));
    this.#places = Array.from({ length: mostServed(start) }, () => this.#newGlass());
    this.element.append(...this.#rows);
    this.counter.append(...this.#places.map((place) => place.element));
    const height = this.#newGlass().outline.height;
    set(this.element, { "--rows": rows, "--height": height });
    this.element.classList.toggle("tall", variant.movesBalls || cups.some((cup) => cup.lock));
    set(this.counter, { "--columns": this.#places.length, "--height": height });
    signal.addEventListener("abort", () => this.#slots.forEach((slot) => slot.motion?.abort()));
    this.show(start);
  }

  /** Jumps to a position. @param {Position} position */
  show(position) {
    for (const slot of this.#slots) slot.motion?.abort();
    this.#adopt(position);
    this.#slots.forEach((_, index) => this.#rest(index));
    for (const place of this.#places.slice(position.served.length)) {
      place.element.classList.add("vacant");
    }
  }

  /**
   * Plays a pour, and resolves when its cups are at rest.
   * @param {Poured} poured
   * @param {Position} after
   */
  async pour(poured, after) {
    const [before, source, target] = [
      this.#position,
      this.#slots[poured.from],
      this.#slots[poured.to],
    ];
    if (!source || !target) return;
    // A pour may also open a lock, or free a key, in a cup that takes no part in it.
    const changed = [...before.cups.keys()].filter((at) => before.cups[at] !== after.cups[at]);
    const slots = changed.flatMap((index) => this.#slots[index] ?? []);
    for (const slot of slots) slot.motion?.abort();
    this.#adopt(after);

    const motion = new AbortController();
    const { signal } = motion;
    for (const slot of slots) slot.motion = motion;
    signal.addEventListener("abort", () => changed.forEach((index) => this.#rest(index)));
    await source.glass.give(target.glass, poured, signal);
    await this.#playEffects(effectsOf(before, after), poured.from, signal);
    const served = after.served.slice(before.served.length);
    await Promise.all(served.map((index) => this.#serve(index, signal)));
    motion.abort();
  }

  /**
   * @param {{ reveals: number, opens: number[] }} effects
   * @param {number} from
   * @param {AbortSignal} signal
   */
  async #playEffects({ reveals, opens }, from, signal) {
    const cup = this.#position.cups[from];
    if (!cup || signal.aborted) return;
    if (reveals > 0) sounds.reveal();
    if (opens.length > 0) sounds.unlock();
    await Promise.all([
      reveals > 0 && this.#slots[from]?.glass.reveal(cup, signal),
      ...opens.map((index) => this.#slots[index]?.glass.unlock(signal)),
    ]);
  }

  /** Raises one cup, or none. @param {number | undefined} lifted */
  lift(lifted) {
    this.#slots.forEach(({ element, motion }, index) => {
      if (index === lifted) motion?.abort();
      set(element, { "aria-pressed": String(index === lifted) });
    });
  }

  /** Points out a pour, or none. @param {Way} [pour] */
  mark(pour) {
    this.#slots.forEach(({ element }, index) => {
      set(element, { "data-mark": index === pour?.from ? "from" : index === pour?.to && "to" });
    });
  }

  /** @param {number} index */
  shake(index) {
    const slot = this.#slots[index];
    if (slot) shake(slot.glass.element);
  }

  /** Updates all but the pictures. @param {Position} position */
  #adopt(position) {
    this.#position = position;
    for (const { element } of this.#slots.splice(position.cups.length)) element.remove();
    for (const cup of position.cups.slice(this.#slots.length)) this.#addSlot(cup);
    this.#makeRoomForTags();
    set(this.element, { "--columns": Math.max(...this.#rows.map((row) => row.children.length)) });
    this.#slots.forEach(({ element }, index) => {
      set(element, { "aria-label": describeCup(position, index) });
      if (this.#onTap) enable(element, !position.served.includes(index));
    });
    this.mark();
  }

  #makeRoomForTags() {
    let total = 0;
    for (const row of this.#rows) {
      const counts = [...row.querySelectorAll(".tags")].map((list) => list.children.length);
      set(row, { "--tags": Math.max(0, ...counts) });
      total += Math.max(0, ...counts);
    }
    set(this.element, { "--all-tags": total });
  }

  /** @param {Cup} cup */
  #addSlot(cup) {
    const [index, onTap, glass] = [this.#slots.length, this.#onTap, this.#newGlass(cup.capacity)];
    const content = [
      glass.element,
      html("span", { class: "number" }, String(index + 1)),
      html("span", { class: "tags" }, ...tags(cup, this.#palette)),
    ];
    const element = onTap
      ? button({ class: "slot" }, content, () => onTap(index))
      : html("div", { class: "slot", role: "img" }, ...content);
    this.#rows.at(this.#rowOf[index] ?? -1)?.append(element);
    this.#slots.push({ glass, element });
  }

  /** Draws a cup where the position has it. @param {number} index */
  #rest(index) {
    const [cup, glass] = [this.#position.cups[index], this.#slots[index]?.glass];
    if (!cup || !glass) return;
    const place = this.#placeOf(index);
    glass.show(cup, false);
    glass.element.classList.toggle("vacant", place !== undefined);
    place?.show(cup, true);
    place?.element.classList.remove("vacant");
  }

  /** A served cup's twin on the counter, which is made as high as that cup. @param {number} index */
  #placeOf(index) {
    const turn = this.#position.served.indexOf(index);
    const [place, glass] = [this.#places[turn], this.#slots[index]?.glass];
    if (!place || place.outline.height === glass?.outline.height) return place;
    const twin = (this.#places[turn] = this.#newGlass(this.#position.cups[index]?.capacity));
    twin.element.classList.add("vacant");
    place.element.replaceWith(twin.element);
    return twin;
  }

  /**
   * Garnishes a cup and slides it down to the counter.
   * @param {number} index
   * @param {AbortSignal} signal
   */
  async #serve(index, signal) {
    if (signal.aborted) return;
    const [cup, glass] = [this.#position.cups[index], this.#slots[index]?.glass];
    const place = this.#placeOf(index);
    if (!cup || !glass || !place) return;
    sounds.serve();
    if (!mayAnimate()) return;
    glass.show(cup, true);
    glass.element.classList.add("moving");
    await tween(380, signal, () => {});
    await tween(420, signal, (progress) => {
      const [here, there] = [glass, place].map(({ element }) => element.getBoundingClientRect());
      if (!here || !there) return;
      const [x, y] = [(there.x - here.x) * progress, (there.y - here.y) * progress];
      const scale = between(1, there.width / here.width, progress);
      glass.picture.style.transformOrigin = "0 0";
      glass.picture.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    });
  }
}

/**
 * How many places the counter needs. The number of colours would tell of hidden layers, so this
 * goes by heights alone: the shortest cups are filled first, and then extra ones.
 * @param {Position} start
 */
function mostServed(start) {
  const heights = start.cups.filter((cup) => !mustEndEmpty(cup)).map((cup) => cup.capacity);
  heights.sort((a, b) => a - b);
  let [layers, count] = [start.cups.flatMap((cup) => cup.layers).length, 0];
  while ((layers -= heights[count] ?? tallestOf(start)) >= 0) count++;
  return count;
}
