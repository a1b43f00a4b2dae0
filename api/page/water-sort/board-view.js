import { sounds } from "../audio/effects.js";
import { button, enable, html, set } from "../ui/dom.js";
import { between, mayAnimate, shake, tween } from "../ui/motion.js";
import { t } from "../ui/words.js";
import { describeCup } from "./phrases.js";
import { effectsOf, hiddenCount, mustEndEmpty, tallestOf } from "./rules.js";
import { Shelves } from "./shelves.js";
import { tags } from "./signs.js";

/** @import { Glass } from "./glass.js" */
/** @import { Palette } from "./palettes.js" */
/** @import { Cup, Position, Poured, Way } from "./rules.js" */
/** @typedef {{ glass: Glass, element: HTMLElement, motion?: AbortController }} Slot */

/**
 * Shows a position: cups on shelves, and served ones on the counter. Animations only ever catch
 * up with the position, and are cut short when their cups are needed, so no tap has to wait.
 */
export class BoardView {
  element = html("div", { class: "cup-rows", role: "group", "aria-label": t("cups-label") });
  counter = html("div", { class: "served", "aria-hidden": true });

  /** @type {Slot[]} */
  #slots = [];
  #position;
  #shelves;
  #places;
  #palette;
  #onTap;

  /**
   * @param {Position} start
   * @param {Palette} palette
   * @param {AbortSignal} signal
   * @param {(index: number) => void} [onTap] Without it, the cups are only pictures.
   * @param {number[]} [rowOf] The row that each cup had in a picture.
   */
  constructor(start, palette, signal, onTap, rowOf) {
    this.#position = start;
    this.#onTap = onTap;
    this.#palette = palette;
    this.#shelves = new Shelves(this.element, start, { palette, rowOf });
    this.#places = Array.from({ length: mostServed(start) }, () => this.#shelves.newGlass());
    this.element.append(...this.#shelves.parts);
    this.counter.append(...this.#places.map((place) => place.element));
    const reachesUp = start.variant.movesBalls || start.cups.some((cup) => cup.lock);
    this.element.classList.toggle("lowered", reachesUp);
    set(this.counter, { "--columns": this.#places.length, "--height": this.#shelves.height });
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
    const [before, source, receiver] = [
      this.#position,
      this.#slots[poured.from],
      this.#slots[poured.to],
    ];
    if (!source || !receiver) return;
    // A pour may also open a lock, count it down or free a key, in a cup that takes no part in it.
    const changed = [...before.cups.keys()].filter((at) => before.cups[at] !== after.cups[at]);
    const slots = changed.flatMap((index) => this.#slots[index] ?? []);
    for (const slot of slots) slot.motion?.abort();
    this.#adopt(after);

    const motion = new AbortController();
    const { signal } = motion;
    for (const slot of slots) slot.motion = motion;
    signal.addEventListener("abort", () => changed.forEach((index) => this.#rest(index)));
    await source.glass.give(receiver.glass, poured, signal);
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
    this.#shelves.arrange(position);
    this.#slots.forEach(({ element }, index) => {
      set(element, { "aria-label": describeCup(position, index) });
      if (this.#onTap) enable(element, !position.served.includes(index));
    });
    this.mark();
  }

  /** @param {Cup} cup */
  #addSlot(cup) {
    const [index, onTap] = [this.#slots.length, this.#onTap];
    const glass = this.#shelves.newGlass(cup.capacity);
    const content = [
      glass.element,
      html("span", { class: "number" }, String(index + 1)),
      html("span", { class: "tags" }, ...tags(cup, this.#palette)),
    ];
    const element = onTap
      ? button({ class: "slot" }, content, () => onTap(index))
      : html("div", { class: "slot", role: "img" }, ...content);
    this.#shelves.add(element, index, glass);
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
    const twin = (this.#places[turn] = this.#shelves.newGlass(
      this.#position.cups[index]?.capacity,
    ));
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
 * How many places the counter needs: as many cups as the layers can fill, the shortest first and
 * then extra ones. The number of colours is a limit too, but would tell of hidden layers.
 * @param {Position} start
 */
function mostServed(start) {
  const heights = start.cups.filter((cup) => !mustEndEmpty(cup)).map((cup) => cup.capacity);
  heights.sort((a, b) => a - b);
  const all = start.cups.flatMap((cup) => cup.layers);
  let [layers, count] = [all.length, 0];
  while ((layers -= heights[count] ?? tallestOf(start)) >= 0) count++;
  const goesByColours = hiddenCount(start) === 0 && !start.variant.sealsFullCups;
  return goesByColours ? Math.min(count, new Set(all).size) : count;
}
