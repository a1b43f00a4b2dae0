// Positions and pours in words. People count cups and layers from 1, and the API from 0.

import { clauses, details, either, t } from "../ui/words.js";
import { colorName } from "./color-names.js";
import { goalOf, namedGoalOf } from "./goal.js";
import { effectsOf, isComplete, mustEndEmpty, roomIn, seenLayers, topRun } from "./rules.js";

/** @import { Board, Cup, Lock, Obstacle, Position, Poured, Variant, Way } from "./rules.js" */

/** @type {Record<Obstacle["fault"], string>} */
const REFUSALS = {
  same: "refused-same",
  locked: "refused-locked",
  empty: "refused-empty",
  served: "refused-served",
  "never gives": "refused-never-gives",
  "never receives": "refused-never-receives",
  only: "refused-only",
  full: "refused-full",
  mismatch: "refused-mismatch",
  "run too long": "refused-run-too-long",
};

/** What a board is made of, as the messages' `$piece`. @param {Variant} variant */
export const pieceOf = ({ movesBalls }) => (movesBalls ? "ball" : "layer");

/** @param {number[]} cups */
export const cupNumbers = (cups) => cups.map((cup) => cup + 1);

/** A pour's two cups, as the messages' `$from` and `$to`. @param {Way} pour */
export const wayOf = ({ from, to }) => ({ from: (from ?? 0) + 1, to: (to ?? 0) + 1 });

/**
 * @param {Position} position
 * @param {number} index
 */
export function describeCup({ cups, served, variant }, index) {
  const [number, cup] = [index + 1, cups[index]];
  if (!cup) return t("cup-name", { cup: number });
  if (served.includes(index)) {
    const color = colorName(cup.layers[0] ?? "");
    return t(variant.sealsFullCups ? "cup-sealed" : "cup-served", { cup: number, color });
  }
  const layers = seenLayers(cup).map((label, place) => {
    const color =
      label === undefined ? t("cup-hidden-piece", { piece: pieceOf(variant) }) : colorName(label);
    return cup.keys.includes(place) ? t("cup-with-key", { color }) : color;
  });
  const count = roomIn(cup);
  const room = t(count > 0 ? "cup-room" : isComplete(cup) ? "cup-complete" : "cup-full", { count });
  const heightsDiffer = cups.some(({ capacity }) => capacity !== cup.capacity);
  const contents =
    layers.length > 0
      ? [t("cup-contents", { cup: number, layers: details(...layers.toReversed()) }), room]
      : [t("cup-empty", { cup: number }), heightsDiffer && room];
  return clauses(...contents, ...rulesOf(cup, { cups, variant }));
}

/**
 * What is special about a cup.
 * @param {Cup} cup
 * @param {Board} board
 */
export function rulesOf(cup, board) {
  const rules = [
    cup.isTarget && t("rule-target"),
    cup.lock && t("rule-locked", { condition: whatOpens(cup.lock) }),
    !cup.gives && t("rule-never-gives"),
    !cup.receives && t("rule-never-receives"),
    cup.only !== undefined && t("rule-only", { color: colorName(cup.only) }),
    cup.takesAny && t("rule-takes-any"),
    mustEndEmpty(cup) && t("rule-spare", { goal: goalOf(board) }),
  ];
  return rules.filter((rule) => typeof rule === "string");
}

/** "a cup of kiwi", "2 cups of kiwi". @type {(count: number, color: string) => string} */
const cupsOf = (count, color) => t("goal-cups-of", { count, color: colorName(color) });

/** "target cups 2 and 5", in a list that is empty if there are none. @param {{ cup: number }[]} targets */
const nameTargets = (targets) =>
  targets.length > 0 ? [t("goal-targets", { cups: targets.map(({ cup }) => cup + 1) })] : [];

/** The goal, as an order to the player. @param {Board} board */
export function describeGoal(board) {
  const { colors, targets } = namedGoalOf(board);
  const wanted = [...colors.map(({ color, cups }) => cupsOf(cups, color)), ...nameTargets(targets)];
  const goals = { full: "goal-full", unmixed: "goal-unmixed", named: "goal-named" };
  return t(goals[goalOf(board)], { wanted });
}

/** What a goal of colours or target cups still asks for. @param {Board} board */
export function describeWhatIsLeft(board) {
  const { colors, targets } = namedGoalOf(board);
  const wanted = [
    ...colors.flatMap(({ color, lacks }) => (lacks > 0 ? cupsOf(lacks, color) : [])),
    ...nameTargets(targets.filter(({ isDone }) => !isDone)),
  ];
  return t(wanted.length > 0 ? "goal-left" : "goal-met", { wanted });
}

/** @param {Lock} lock */
function whatOpens(lock) {
  if ("moves" in lock) return t("lock-moves", { count: lock.moves });
  if ("color" in lock)
    return t("lock-color", { count: lock.completed ?? 1, color: colorName(lock.color) });
  if ("cups" in lock) return t("lock-cups", { cups: either(cupNumbers(lock.cups)) });
  if ("key" in lock) return t("lock-key", { cup: lock.key.cup + 1, layer: lock.key.layer + 1 });
  return t("lock-completed", { count: lock.completed });
}

/** "2 layers of kiwi". @type {(count: number, color: string, variant: Variant) => string} */
const loadOf = (count, color, variant) =>
  t("pour-load", { count, color: colorName(color), piece: pieceOf(variant) });

/**
 * What a message says of a pour: its `$load`, `$piece`, `$from` and `$to`.
 * @param {Poured} poured
 * @param {Variant} variant
 */
export const pourValues = (poured, variant) => ({
  load: loadOf(poured.layers, poured.color, variant),
  piece: pieceOf(variant),
  ...wayOf(poured),
});

/**
 * A sentence for what a pour revealed, and one for what it opened, where it did.
 * @param {Position} before
 * @param {Poured} poured
 * @param {Position} after
 */
export function describeEffects(before, { from }, after) {
  const { reveals, opens } = effectsOf(before, after);
  const load = loadOf(reveals, after.cups[from]?.layers.at(-1) ?? "", after.variant);
  const effects = [
    reveals > 0 && t("pour-revealed", { load, cup: from + 1 }),
    opens.length > 0 && t("pour-unlocked", { cups: cupNumbers(opens) }),
  ];
  return effects.filter((sentence) => typeof sentence === "string");
}

/**
 * @param {Position} position
 * @param {Obstacle} obstacle
 * @param {number} [lifted] The cup in the player's hand.
 */
export function describeObstacle(position, { fault, cup }, lifted = cup) {
  const { cups, variant } = position;
  const [source, { lock, only = "", layers = [], capacity = 0 } = {}] = [cups[lifted], cups[cup]];
  return t(REFUSALS[fault], {
    cup: cup + 1,
    piece: pieceOf(variant),
    goal: goalOf(position),
    condition: lock ? whatOpens(lock) : "",
    only: colorName(only),
    color: colorName(source?.layers.at(-1) ?? ""),
    top: colorName(layers.at(-1) ?? ""),
    count: source ? topRun(source) : 0,
    room: capacity - layers.length,
  });
}
