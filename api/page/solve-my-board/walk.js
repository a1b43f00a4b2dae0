// A level's history: its start, and all that the player has done since. Every position is worked
// out from these, so a layer that is learned once is known in each.

import { isFinished } from "../water-sort/goal.js";
import { afterPour, settled, tryPour } from "../water-sort/rules.js";
import { positionOf, tidy, UNKNOWN, withLearned } from "./draft.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Position, Pour, Poured } from "../water-sort/rules.js" */
/** @import { Draft, DraftCup, Place } from "./draft.js" */
/**
 * @typedef {object} Change A new position that no pour led to.
 * @property {"edit" | "add_cup" | "shuffle"} action
 * @property {DraftCup[]} cups A `?` in them is the layer that the start has in that place.
 */
/** @typedef {Pour | Change | { action: "restart" }} Move */
/**
 * @typedef {object} Walk Never changed.
 * @property {Move[]} moves Those that have been made, and then those that are advised.
 * @property {number} step How many have been made.
 * @property {Place[]} deduced The layers of the start that were not seen, but found by counting.
 * @property {{ step: number, chance?: number, isSure?: boolean, isShortest?: boolean }} [plan] The
 *   latest advice, and where it starts. It has a chance unless it goes to the finish. A saved
 *   chance of 1 may be an estimate, so only `isSure` says that the win is proved.
 */
/** @typedef {{ draft: Draft, walk: Walk }} Progress The draft is the level's start, as far as it is known. */

/** @type {Walk} */
export const NO_STEPS = { moves: [], step: 0, deduced: [] };

/** @param {Move | undefined} move */
export const actionOf = (move) => (move && "action" in move ? move.action : undefined);

/** The step at which the present attempt began. @param {Walk} walk */
export const attemptStart = ({ moves, step }) =>
  moves.slice(0, step).findLastIndex((move) => actionOf(move) === "restart") + 1;

/** @param {Walk} walk */
export const isAtStart = (walk) => walk.step === attemptStart(walk);

/**
 * The cups of a later position, with what the start knows of their hidden layers.
 * @param {DraftCup[]} cups
 * @param {Draft} start
 */
export const recalled = (cups, start) =>
  cups.map((cup, index) => {
    const known = start.cups[index]?.layers ?? [];
    const layers = cup.layers.map((name, at) => (name === UNKNOWN ? (known[at] ?? name) : name));
    const hidden = [...layers.keys()].filter(
      (at) => cup.layers[at] === UNKNOWN || cup.hidden.includes(at),
    );
    return tidy({ ...cup, layers, hidden });
  });

/**
 * The position before each move and after the last, and what each pour moved. A correction can make
 * a pour illegal. There are then no positions from there up to the next restart or change.
 * @param {Progress} progress
 */
export function replay({ draft, walk }) {
  const setUp = (/** @type {DraftCup[]} */ cups) =>
    positionOf(settled(positionOf({ cups, variant: draft.variant })));
  /** @type {(Position | undefined)[]} */
  const positions = [setUp(draft.cups)];
  const turns = walk.moves.map((move) => {
    if ("action" in move) {
      positions.push(setUp("cups" in move ? recalled(move.cups, draft) : draft.cups));
      return undefined;
    }
    const before = positions.at(-1);
    const tried = before && !question(before) ? tryPour(before, move) : undefined;
    const poured = tried && "layers" in tried ? tried : undefined;
    positions.push(before && poured && positionAfter(before, poured));
    return poured;
  });
  return { positions, turns };
}

/**
 * @param {Position} before
 * @param {Poured} poured
 */
function positionAfter(before, poured) {
  const after = afterPour(before, poured);
  // Cups that took no part stay the same objects, so that the drawing leaves them alone.
  const hidesUnknown = after.cups.some((cup) => cup.layers.at(-1) === UNKNOWN && !cup.lock);
  return hidesUnknown ? positionOf(after) : { ...after, served: [] };
}

/**
 * The walk at this step or, if that has no position, at the last one before it that has.
 * @param {Progress} progress
 * @param {number} wanted
 * @returns {Progress}
 */
export function atStep({ draft, walk }, wanted) {
  const step = replay({ draft, walk }).positions.findLastIndex((one, at) => one && at <= wanted);
  return { draft, walk: { ...walk, step } };
}

/** Drops the moves that are still to come, so that advice is asked for again. @param {Progress} progress */
export function withoutPlan({ draft, walk: { moves, step, deduced } }) {
  return { draft, walk: { moves: moves.slice(0, step), step, deduced } };
}

/**
 * Makes a move in place of those that were advised.
 * @param {Progress} progress
 * @param {Move} move
 * @returns {Progress}
 */
export function moved({ draft, walk: { moves, step, deduced } }, move) {
  return { draft, walk: { moves: [...moves.slice(0, step), move], step: step + 1, deduced } };
}

/** One step back. A pour or an edit can be made again with Next. @param {Progress} progress */
export function steppedBack(progress) {
  const { moves, step } = progress.walk;
  const back = atStep(progress, step - 1);
  return [undefined, "edit"].includes(actionOf(moves[step - 1])) ? back : withoutPlan(back);
}

/**
 * The `?` that has come to the top, and the most layers that may have appeared with it.
 * @param {Position} position
 * @returns {Place & { most: number } | undefined}
 */
export function question(position) {
  // The pour that meets a goal of colours or target cups may uncover a `?` that no longer matters.
  if (isFinished(position)) return undefined;
  const { cups } = position;
  const cup = cups.findIndex(({ layers, lock }) => layers.at(-1) === UNKNOWN && !lock);
  const layers = cups[cup]?.layers;
  if (!layers) return undefined;
  const layer = layers.length - 1;
  return { cup, layer, most: layer - layers.findLastIndex((name) => name !== UNKNOWN) };
}

/**
 * Adds the pours of some advice and, if they finish the level, the layers that they count on.
 * @param {Progress} progress
 * @param {Schemas["Advice"]} advice
 * @returns {Progress}
 */
export function advised({ draft, walk }, advice) {
  const counted = advice.status === "solved" ? advice.deduced : [];
  const pours = (advice.moves ?? []).map(({ from, to }) => ({ from: from ?? 0, to: to ?? 0 }));
  const { step } = walk;
  return {
    draft: counted.reduce((known, one) => withLearned(known, one, one.color), draft),
    walk: {
      moves: [...walk.moves.slice(0, step), ...pours],
      step,
      deduced: [...walk.deduced, ...counted.map(({ cup, layer }) => ({ cup, layer }))],
      plan: {
        step,
        chance: advice.win_chance ?? undefined,
        isSure: advice.win_chance === 1,
        isShortest: advice.optimal ?? false,
      },
    },
  };
}
