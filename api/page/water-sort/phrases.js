// Positions and pours in words. People count cups and layers from 1, and the API from 0.

import { capitalised, counted, either, listed } from "../ui/words.js";
import { goalOf, namedGoalOf } from "./goal.js";
import { effectsOf, isComplete, mustEndEmpty, roomIn, seenLayers, topRun } from "./rules.js";

/** @import { Board, Cup, Lock, Obstacle, Position, Poured, Variant, Way } from "./rules.js" */

export const WHOLE_RUNS = "The top layers of one flavour move together, or not at all.";

/** @param {Variant} variant */
const unitOf = ({ movesBalls }) => (movesBalls ? "ball" : "layer");

/**
 * @param {Position} position
 * @param {number} index
 */
export function describeCup({ cups, served, variant }, index) {
  const [name, cup] = [`Cup ${index + 1}`, cups[index]];
  if (!cup) return name;
  if (served.includes(index)) {
    return `${name}: ${cup.layers[0]}, ${variant.sealsFullCups ? "sealed and " : ""}served`;
  }
  const layers = seenLayers(cup).map((color = "a hidden " + unitOf(variant), place) =>
    cup.keys.includes(place) ? `${color} with a key` : color,
  );
  const room = roomIn(cup) > 0 ? `room for ${roomIn(cup)}` : isComplete(cup) ? "complete" : "full";
  const heightsDiffer = cups.some(({ capacity }) => capacity !== cup.capacity);
  const contents =
    layers.length > 0
      ? [`${name}, from the top: ${layers.toReversed().join(", ")}`, room]
      : [`${name}: empty`, ...(heightsDiffer ? [room] : [])];
  return [...contents, ...rulesOf(cup, { cups, variant })].join("; ");
}

/**
 * What is special about a cup.
 * @param {Cup} cup
 * @param {Board} board
 */
export function rulesOf(cup, board) {
  const rules = [
    cup.isTarget && "marked as a target",
    cup.lock && `locked until ${whatOpens(cup.lock)}`,
    !cup.gives && "nothing is poured out",
    !cup.receives && "nothing is poured in",
    cup.only !== undefined && `for ${cup.only} only`,
    cup.takesAny && "any flavour may go on any other",
    mustEndEmpty(cup) && spareRule(board),
  ];
  return rules.filter((rule) => typeof rule === "string");
}

/** What it means that a cup is a spare. A named goal lets it keep its juice. @param {Board} board */
export const spareRule = (board) =>
  goalOf(board) === "named" ? "never counts as complete" : "must end empty";

/** "a cup of kiwi", "2 cups of kiwi". @type {(count: number, color: string) => string} */
const cupsOf = (count, color) => `${count === 1 ? "a cup" : `${count} cups`} of ${color}`;

/** "target cups 2 and 5", in a list that is empty if there are none. @param {{ cup: number }[]} targets */
const nameTargets = (targets) =>
  targets.length > 0 ? [`target ${nameCups(targets.map(({ cup }) => cup)).toLowerCase()}`] : [];

/** The goal, as an order to the player. @param {Board} board */
export function describeGoal(board) {
  const { colors, targets } = namedGoalOf(board);
  const named = listed([
    ...colors.map(({ color, cups }) => cupsOf(cups, color)),
    ...nameTargets(targets),
  ]);
  const goals = {
    full: "Leave every cup empty, or complete: full of one flavour.",
    unmixed: "Leave no cup mixed. They need not be full.",
    named: `Complete ${named}.`,
  };
  return goals[goalOf(board)];
}

/** What a goal of colours or target cups still asks for. @param {Board} board */
export function describeWhatIsLeft(board) {
  const { colors, targets } = namedGoalOf(board);
  const left = [
    ...colors.flatMap(({ color, lacks }) => (lacks > 0 ? cupsOf(lacks, color) : [])),
    ...nameTargets(targets.filter(({ isDone }) => !isDone)),
  ];
  return left.length > 0 ? `Still to complete: ${listed(left)}.` : "All are complete.";
}

/** @param {Lock} lock */
function whatOpens(lock) {
  if ("moves" in lock) {
    return `${counted(lock.moves, "more pour")} ${lock.moves === 1 ? "is" : "are"} made`;
  }
  if ("color" in lock) {
    const { color, completed = 1 } = lock;
    return `${cupsOf(completed, color)} ${completed === 1 ? "is" : "are"} complete`;
  }
  if ("cups" in lock) {
    return `cup ${either(lock.cups.map((cup) => cup + 1))} is complete`;
  }
  if ("key" in lock) {
    const { cup, layer } = lock.key;
    return `the key in cup ${cup + 1}, layer ${layer + 1} from the bottom, is free`;
  }
  return lock.completed === 1 ? "any cup is complete" : `${lock.completed} cups are complete`;
}

/** "Cup 4", "Cups 4 and 5". @param {number[]} cups */
export const nameCups = (cups) =>
  `${cups.length === 1 ? "Cup" : "Cups"} ${listed(cups.map((cup) => cup + 1))}`;

/** "cup 1 into cup 3". @param {Way} pour */
export const describeWay = ({ from, to }) => `cup ${(from ?? 0) + 1} into cup ${(to ?? 0) + 1}`;

/**
 * "2 layers of kiwi from cup 1 into cup 3".
 * @param {Poured} poured
 * @param {Variant} variant
 */
export const describePour = (poured, variant) =>
  `${counted(poured.layers, unitOf(variant))} of ${poured.color} from ${describeWay(poured)}`;

/**
 * A sentence for what a pour revealed, and one for what it opened, where it did.
 * @param {Position} before
 * @param {Poured} poured
 * @param {Position} after
 */
export function describeEffects(before, { from }, after) {
  const { reveals, opens } = effectsOf(before, after);
  const found = `${counted(reveals, unitOf(after.variant))} of ${after.cups[from]?.layers.at(-1)}`;
  const sentences = [
    reveals > 0 && `Revealed ${found} in cup ${from + 1}.`,
    opens.length > 0 && `${nameCups(opens)} ${opens.length === 1 ? "is" : "are"} unlocked!`,
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

/**
 * @param {Position} position
 * @param {Obstacle} obstacle
 * @param {number} [lifted] The cup in the player's hand.
 */
export function describeObstacle(position, { fault, cup }, lifted = cup) {
  const { cups, variant } = position;
  const [source, { lock, only, layers = [], capacity = 0 } = {}] = [cups[lifted], cups[cup]];
  const [name, held] = [`cup ${cup + 1}`, source?.layers.at(-1)];
  const [run, room] = [source && topRun(source), capacity - layers.length];
  const reasons = {
    same: `${name} cannot be poured into itself.`,
    locked: `${name} is locked until ${lock && whatOpens(lock)}.`,
    empty: `${name} is empty. Lift one with ${variant.movesBalls ? "a ball" : "juice"} in it.`,
    served: `${name} is served.`,
    "never gives": `${name} only receives: nothing is poured out of it.`,
    "never receives": `${name} takes nothing in, and ${spareRule(position)}.`,
    only: `${name} takes only ${only}, not ${held}.`,
    full: `${name} is full.`,
    mismatch: `no ${held} on ${layers.at(-1)}! Pour onto the same flavour or into an empty cup.`,
    "run too long": `the ${run} layers of ${held} move together, and ${name} has room for only ${room}.`,
  };
  return capitalised(reasons[fault]);
}
