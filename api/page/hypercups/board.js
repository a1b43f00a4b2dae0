// The rules of hypercups, and how taps on its cups become moves.

import { sounds } from "../audio/effects.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { HypercupsView } from "./view.js";

/** @import { Board, TapHandlers } from "../number-puzzles/kind.js" */
/** @import { Cup } from "./view.js" */
/** @typedef {{ cups: number[] }} Move */

/** The cups of a move as people count them. @param {Move} move */
const numbersOf = ({ cups }) => cups.toSorted((a, b) => a - b).map((cup) => cup + 1);

/**
 * A position is each cup's side, counted on past its last one.
 * @param {Cup[]} cups
 * @param {number} flips
 * @param {AbortSignal} signal
 * @returns {Board<Move>}
 */
export function hypercupBoard(cups, flips, signal) {
  const view = new HypercupsView(cups, tap, signal);
  const goals = new Set(cups.map(({ goal }) => goal));
  const sidesAt = (/** @type {number[]} */ position) =>
    cups.map(({ sides }, cup) => (position[cup] ?? 0) % sides);
  /** @type {number[]} */
  let picked = [];
  /** @type {TapHandlers<Move> | undefined} */
  let handlers;

  /** @param {number[]} chosen */
  function pick(chosen) {
    picked = chosen;
    view.pick(picked);
  }

  /** @param {number} cup */
  function tap(cup) {
    pick(picked.includes(cup) ? picked.filter((other) => other !== cup) : [...picked, cup]);
    if (picked.length === flips) return handlers?.make({ cups: picked });
    sounds.lift();
    handlers?.narrate(t("hypercups-pick-more", { count: flips - picked.length }));
  }

  return {
    element: html("div", { class: "table-place" }, view.element),
    start: cups.map(({ start }) => start),
    after(position, move) {
      const turned = [...cups.keys()].filter(
        (cup) => Array.isArray(move.cups) && move.cups.includes(cup),
      );
      if (turned.length !== flips) return undefined;
      const after = position.map((side, cup) => (turned.includes(cup) ? side + 1 : side));
      return { move: { cups: turned }, position: after };
    },
    isFinished: (position) => sidesAt(position).every((side, cup) => side === cups[cup]?.goal),
    goal: t(goals.size > 1 ? "hypercups-goals" : "hypercups-goal", { side: [...goals] }),
    howToPlay:
      flips <= cups.length ? t("hypercups-how-to-play", { flips }) : t("hypercups-too-few"),
    praise: t("hypercups-praise"),
    houseRules: [],
    instruct: (move) => t("hypercups-turn", { cups: numbersOf(move) }),
    recount: (move) => t("hypercups-turned", { cups: numbersOf(move) }),
    inWords: (position) => t("hypercups-position", { sides: sidesAt(position) }),
    show(position, made) {
      view.show(position);
      pick([]);
      if (made) sounds.putDown();
    },
    mark(move) {
      pick([]);
      view.mark(move.cups);
    },
    allowTaps(given) {
      handlers = given;
      view.allowTaps(handlers !== undefined && flips <= cups.length);
    },
    putDown: () => pick([]),
  };
}
