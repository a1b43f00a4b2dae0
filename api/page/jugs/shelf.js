import { html, set } from "../common/dom.js";
import { Latest } from "../common/motion.js";
import { counted } from "../common/words.js";
import { Jug, pottedPlant, TALLEST, WATER } from "./jug.js";

/** @import { Schemas } from "../common/api.js" */

const MOST_IN_ONE_ROW = 4;

/** The jugs of a puzzle, with what each holds. */
export class JugShelf {
  #plant = pottedPlant();
  #target;
  #slots;
  #motions;

  /**
   * @param {number[]} capacities
   * @param {number} target
   * @param {AbortSignal} signal
   */
  constructor(capacities, target, signal) {
    const largest = Math.max(...capacities);
    this.#target = target;
    this.#motions = new Latest(signal);
    this.#slots = capacities.map((capacity) => {
      const jug = new Jug(capacity, largest);
      const amount = html("b");
      const label = html(
        "span",
        { class: "number" },
        amount,
        ` of ${capacity.toLocaleString("en")}`,
      );
      const element = html("div", { class: "slot", role: "img" }, jug.element, label);
      return { jug, capacity, amount, element, litres: 0 };
    });

    const all = [...this.#slots.map(({ element }) => element), this.#plant.element];
    const columns = capacities.length > MOST_IN_ONE_ROW ? Math.ceil(all.length / 2) : all.length;
    const rows = [all.slice(0, columns), all.slice(columns)].filter((row) => row.length > 0);
    this.element = html(
      "div",
      {
        class: "shelves jugs",
        "--rows": rows.length,
        "--columns": columns,
        "--height": TALLEST + 40,
      },
      ...rows.map((row) => html("div", { class: "shelf" }, ...row)),
    );
    this.show([]);
  }

  /** Jumps to these amounts. @param {number[]} amounts */
  show(amounts) {
    this.#motions.next();
    this.#label(amounts);
    this.#plant.pot.rest(0);
    for (const { jug, litres } of this.#slots) {
      jug.element.classList.remove("under-tap");
      jug.rest(jug.levelOf(litres));
    }
  }

  /** Plays a move from the amounts that are shown. @param {Schemas["JugsMove"]} move */
  async play({ from, to, after = [] }) {
    const before = this.#slots.map(({ litres }) => litres);
    this.show(before);
    this.#label(after);
    const [source, target] = [from, to].map((index) => {
      const slot = this.#slots[index ?? -1];
      const was = before[index ?? -1] ?? 0;
      return (
        slot && { jug: slot.jug, from: slot.jug.levelOf(was), to: slot.jug.levelOf(slot.litres) }
      );
    });

    const signal = this.#motions.next();
    if (source) {
      const flow = { fall: source, rise: target ?? { from: 0, to: 30 }, colour: WATER };
      await source.jug.pourInto(target?.jug ?? this.#plant.pot, flow, signal);
    } else if (target) {
      target.jug.element.classList.add("under-tap");
      await target.jug.receive(target, WATER, signal);
    }
    if (!signal.aborted) this.show(after);
  }

  /** @param {number[]} amounts */
  #label(amounts) {
    this.#slots.forEach((slot, index) => {
      slot.litres = amounts[index] ?? 0;
      slot.amount.textContent = slot.litres.toLocaleString("en");
      const label = `The ${slot.capacity}-litre jug holds ${counted(slot.litres, "litre")}`;
      set(slot.element, { "aria-label": label, "data-goal": slot.litres === this.#target });
    });
  }
}
