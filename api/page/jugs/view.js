import { ArrowGroup } from "../ui/arrow-keys.js";
import { button, enable, html, set } from "../ui/dom.js";
import { Latest } from "../ui/latest.js";
import { shake } from "../ui/motion.js";
import { numeral, t } from "../ui/words.js";
import { Jug, pottedPlant, standpipe, TALLEST, WATER } from "./jug.js";
import { nameAmount, nameJug } from "./phrases.js";
import { isFinished } from "./rules.js";

/** @import { Jugs, Move } from "./rules.js" */
/** @typedef {number | "tap" | "drain"} Place Whatever can be tapped: a jug or a fitting. */

const MOST_IN_ONE_ROW = 3;
/** A length, as a fraction of a jug's width. */
const FITTING_WIDTH = 0.8;

/** The jugs of a puzzle, with what each holds, between the tap and the plant that is their drain. */
export class JugsView {
  #pot = pottedPlant();
  /** @type {Map<Place, HTMLElement>} */
  #buttons = new Map();
  #jugs;
  #slots;
  #motions;
  #arrows;

  /**
   * @param {Jugs} jugs
   * @param {(place: Place) => void} onTap
   * @param {AbortSignal} signal
   */
  constructor(jugs, onTap, signal) {
    const { capacities, hasTap, hasDrain, goal } = jugs;
    this.#jugs = jugs;
    this.#motions = new Latest(signal);

    /** @type {(place: Place, ...content: Node[]) => HTMLElement} */
    const add = (place, ...content) => {
      const element = button({ class: "slot" }, content, () => onTap(place));
      this.#buttons.set(place, element);
      return element;
    };
    /** @type {(place: Place, picture: Node, word: string, key: string, title: string) => void} */
    const addFitting = (place, picture, word, key, title) => {
      const element = add(place, picture, html("span", { class: "number" }, word));
      const names = { "aria-keyshortcuts": key, title };
      set(element, { class: `slot fitting ${place}-slot`, ...names });
    };

    if (hasTap) addFitting("tap", standpipe(), t("jugs-tap"), "F", t("jugs-tap-key"));
    this.#slots = capacities.map((capacity, index) => {
      const [jug, label] = [new Jug(capacity, Math.max(...capacities)), html("b")];
      const size = html("span", {}, " ", t("jugs-of-size", { size: capacity }));
      const wanted = goal?.[index] ?? undefined;
      const tag =
        wanted === undefined ? "" : html("span", {}, t("jugs-goal-tag", { count: String(wanted) }));
      const words = html("span", { class: "number" }, label, size);
      const element = add(index, jug.element, words, html("span", { class: "tags" }, tag));
      return { jug, label, element, wanted, amount: 0 };
    });
    if (hasDrain) addFitting("drain", this.#pot.element, t("jugs-drain"), "E", t("jugs-drain-key"));

    const all = [...this.#buttons.values()];
    const inFirstRow = capacities.length > MOST_IN_ONE_ROW ? Math.ceil(all.length / 2) : all.length;
    const rows = [all.slice(0, inFirstRow), all.slice(inFirstRow)].filter((row) => row.length > 0);
    const widthOf = (/** @type {HTMLElement[]} */ row) =>
      row.reduce((sum, one) => sum + (one.matches(".fitting") ? FITTING_WIDTH : 1), 0);
    const tags = goal ? 1 : 0;
    this.element = html(
      "div",
      {
        class: "cup-rows jugs",
        role: "group",
        "aria-label": t("jugs-label"),
        "data-long-labels": Math.max(...capacities) >= 100,
        "--rows": rows.length,
        "--columns": Math.max(...rows.map(widthOf)),
        "--height": TALLEST + 40,
        "--all-tags": tags * rows.length,
      },
      ...rows.map((row) => html("div", { class: "cup-row", "--tags": tags }, ...row)),
    );
    this.#arrows = new ArrowGroup(this.element, signal);
  }

  get focusedJug() {
    const jug = this.#slots.findIndex(({ element }) => element === document.activeElement);
    return jug < 0 ? undefined : jug;
  }

  /** Jumps to these amounts. @param {number[]} amounts */
  show(amounts) {
    this.#motions.next();
    this.#label(amounts);
    this.#pot.rest(0);
    for (const { jug, amount } of this.#slots) {
      jug.element.classList.remove("under-tap");
      jug.rest(jug.levelOf(amount));
    }
  }

  /**
   * Plays a move from the amounts that are shown.
   * @param {Move} move
   * @param {number[]} after
   */
  async play({ from, to }, after) {
    const before = this.#slots.map(({ amount }) => amount);
    this.show(before);
    this.#label(after);
    const [source, target] = [from, to].map((index) => {
      const slot = this.#slots[index ?? -1];
      const was = before[index ?? -1] ?? 0;
      return (
        slot && { jug: slot.jug, from: slot.jug.levelOf(was), to: slot.jug.levelOf(slot.amount) }
      );
    });

    const signal = this.#motions.next();
    if (source) {
      const flow = { fall: source, rise: target ?? { from: 0, to: 30 }, colour: WATER };
      await source.jug.pourInto(target?.jug ?? this.#pot, flow, signal);
    } else if (target) {
      target.jug.element.classList.add("under-tap");
      await target.jug.receive(target, WATER, signal);
    }
    if (!signal.aborted) this.show(after);
  }

  /** Raises a jug, lights a fitting up, or neither. @param {Place} [chosen] */
  choose(chosen) {
    for (const [place, element] of this.#buttons) {
      set(element, { "aria-pressed": String(place === chosen) });
    }
  }

  /** Points out a move, or none. @param {Move} [move] */
  mark(move) {
    const [from, to] = move ? [move.from ?? "tap", move.to ?? "drain"] : [];
    for (const [place, element] of this.#buttons) {
      set(element, { "data-mark": place === from ? "from" : place === to && "to" });
    }
  }

  /** @param {number} jug */
  shake(jug) {
    const slot = this.#slots[jug];
    if (slot) shake(slot.jug.element);
  }

  /** @param {boolean} enabled */
  allowTaps(enabled) {
    for (const element of this.#buttons.values()) enable(element, enabled);
    this.#arrows.refresh();
  }

  /** @param {number[]} amounts */
  #label(amounts) {
    const { goal, target, isTotal } = this.#jugs;
    this.#slots.forEach((slot, index) => {
      const amount = (slot.amount = amounts[index] ?? 0);
      const isPartOfTotal = amount > 0 && isFinished(this.#jugs, amounts);
      const values = {
        jug: nameJug(this.#jugs, index),
        amount: nameAmount(this.#jugs, amount),
        wanted: String(slot.wanted),
      };
      slot.label.textContent = numeral(amount);
      set(slot.element, {
        "aria-label": t(slot.wanted === undefined ? "jugs-holds" : "jugs-should-hold", values),
        "data-goal": isTotal ? isPartOfTotal : amount === (goal ? slot.wanted : target),
      });
    });
  }
}
