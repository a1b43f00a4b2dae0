// The cups of the present step. Tapping two of them says which pour was really made.

import { ArrowGroup } from "../ui/arrow-keys.js";
import { html } from "../ui/dom.js";
import { Latest } from "../ui/latest.js";
import { BoardView } from "../water-sort/board-view.js";
import { describeObstacle } from "../water-sort/phrases.js";
import { tryLift, tryPour } from "../water-sort/rules.js";
import { paletteOf } from "./colours.js";
import { rowsOf } from "./draft.js";
import { scrollAboveCounter } from "./scrolling.js";

/** @import { Position, Pour, Poured, Way } from "../water-sort/rules.js" */
/** @import { Draft, DraftCup } from "./draft.js" */

export class StepBoard {
  element = html("div", { class: "step-board" });
  /** Whether the player is saying which pour they made. The arrow keys then go from cup to cup. */
  isChoosing = false;
  #handlers;
  #views;
  #choices;
  /** @type {BoardView | undefined} */
  #view;
  /** @type {Position | undefined} */
  #position;
  /** @type {number | undefined} */
  #lifted;
  #takesTaps = false;

  /**
   * @param {AbortSignal} signal
   * @param {object} handlers
   * @param {(pour: Pour) => void} handlers.pour A legal one.
   * @param {(cup?: number) => void} handlers.lift Without a cup, the lifted one was put down.
   * @param {(why: string) => void} handlers.refuse
   */
  constructor(signal, handlers) {
    this.#handlers = handlers;
    this.#views = new Latest(signal);
    this.#choices = new Latest(signal);
  }

  /**
   * @param {Draft} draft
   * @param {Position} position
   * @param {Poured | undefined} made A pour to play, which led there from what is shown.
   * @param {Way} [marked]
   */
  show(draft, position, made, marked) {
    this.#position = position;
    this.isChoosing = false;
    this.#choices.next();
    if (!this.#view || !made) {
      // A position's cups keep the fields that they had in the draft.
      const rows = rowsOf({ ...draft, cups: /** @type {DraftCup[]} */ (position.cups) });
      const tap = (/** @type {number} */ cup) => this.#tap(cup);
      this.#view = new BoardView(position, paletteOf(draft.colours), this.#views.next(), tap, rows);
      this.element.replaceChildren(this.#view.element);
    }
    this.#lift(undefined);
    if (made) this.#view.pour(made, position);
    this.#view.mark(marked);
    for (const slot of this.element.querySelectorAll("button")) slot.tabIndex = -1;
  }

  /** @param {boolean} takesTaps */
  allowTaps(takesTaps) {
    this.#takesTaps = takesTaps;
  }

  /** Hands the keyboard to the cups. */
  choose() {
    if (this.isChoosing) return;
    this.isChoosing = true;
    this.#view?.mark();
    new ArrowGroup(this.element, this.#choices.next()).refresh();
    const first = this.element.querySelector("[tabindex='0']");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  bringIntoView() {
    for (const mark of ["to", "from"]) {
      scrollAboveCounter(this.element.querySelector(`[data-mark="${mark}"]`));
    }
  }

  /** @param {number} cup */
  #tap(cup) {
    const [position, from] = [this.#position, this.#lifted];
    if (!position || !this.#takesTaps) return;
    this.#lift(undefined);
    if (from === cup) return this.#handlers.lift();
    const tried =
      from === undefined ? tryLift(position, cup) : tryPour(position, { from, to: cup });
    if ("fault" in tried) {
      this.#view?.shake(tried.cup);
      return this.#handlers.refuse(describeObstacle(position, tried, from));
    }
    if (from !== undefined) return this.#handlers.pour({ from, to: cup });
    this.#lift(cup);
    this.#handlers.lift(cup);
  }

  /** @param {number | undefined} cup */
  #lift(cup) {
    this.#lifted = cup;
    this.#view?.lift(cup);
  }
}
