// Following advice: the pours so far and to come, and what the player has said appeared.

import { isFinished } from "../water-sort/goal.js";
import { afterPour, settled, tryPour } from "../water-sort/rules.js";
import { positionOf, UNKNOWN, withCup } from "./draft.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Position, Pour, Poured } from "../water-sort/rules.js" */
/** @import { Draft, Place } from "./draft.js" */
/**
 * @typedef {object} Walk One attempt at a level. Never changed.
 * @property {Pour[]} pours
 * @property {number} step How many of them have been made.
 * @property {{ step: number, name: string, before: Draft }[]} answers So that one can be taken back.
 * @property {{ step: number, chance?: number, isShortest?: boolean }} [plan] The latest advice, and
 *   where it starts. It has a chance unless it goes to the finish.
 */
/** @typedef {{ draft: Draft, walk: Walk }} Progress The draft is the level's start, as far as it is known. */

/** @type {Walk} */
export const NO_STEPS = { pours: [], step: 0, answers: [] };

/**
 * The position before each pour and after the last, as far as the pours are legal.
 * @param {Progress} progress
 */
export function replay({ draft, walk }) {
  const positions = [positionOf(settled(positionOf(draft)))];
  /** @type {Poured[]} */
  const turns = [];
  for (const pour of walk.pours) {
    const before = positions[turns.length];
    const poured = before && !question(before) && tryPour(before, pour);
    if (!poured || "fault" in poured) break;
    const after = afterPour(before, poured);
    // Cups that took no part stay the same objects, so that the drawing leaves them alone.
    const hidesUnknown = after.cups.some((cup) => cup.layers.at(-1) === UNKNOWN && !cup.lock);
    positions.push(hidesUnknown ? positionOf(after) : { ...after, served: [] });
    turns.push(poured);
  }
  return { positions, turns };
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
 * Notes what appeared. A layer never moves while it is hidden, so it goes into the level's start.
 * @param {Progress} progress
 * @param {Place} place
 * @param {string} name
 * @param {number} count More than one shows that the game reveals runs.
 * @returns {Progress}
 */
export function answered({ draft, walk }, { cup, layer }, name, count) {
  const places = Array.from({ length: count }, (_, below) => layer - below);
  const wasCovered = draft.cups[cup]?.layers.length === layer + 1;
  const known = withCup(draft, cup, ({ layers, hidden }) => ({
    layers: layers.map((old, at) => (places.includes(at) ? name : old)),
    hidden: wasCovered ? hidden : [...hidden, ...places],
  }));
  const revealsRuns = draft.variant.revealsRuns || (count > 1 && !wasCovered);
  return {
    draft: { ...known, variant: { ...draft.variant, revealsRuns } },
    walk: { ...walk, answers: [...walk.answers, { step: walk.step, name, before: draft }] },
  };
}

/**
 * Takes back an answer, and all that followed from it.
 * @param {Walk} walk
 * @param {Walk["answers"][number]} answer
 * @returns {Progress}
 */
export function unanswered({ pours, answers }, answer) {
  const { step, before } = answer;
  const earlier = answers.slice(0, answers.indexOf(answer));
  return { draft: before, walk: { pours: pours.slice(0, step), step, answers: earlier } };
}

/**
 * Adds the pours of some advice and, if they finish the level, the layers that they count on.
 * @param {Progress} progress
 * @param {Schemas["Advice"]} advice
 * @returns {Progress}
 */
export function advised({ draft, walk }, { status, moves, deduced, win_chance, optimal }) {
  let known = draft;
  for (const { cup, layer, color } of status === "solved" ? deduced : []) {
    known = withCup(known, cup, ({ layers, hidden }) => ({
      layers: layers.with(layer, color),
      hidden: [...hidden, layer],
    }));
  }
  const more = (moves ?? []).map(({ from, to }) => ({ from: from ?? 0, to: to ?? 0 }));
  const pours = [...walk.pours.slice(0, walk.step), ...more];
  const plan = { step: walk.step, chance: win_chance ?? undefined, isShortest: optimal ?? false };
  return { draft: known, walk: { ...walk, pours, plan } };
}
