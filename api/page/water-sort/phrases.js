// Positions and pours in words. People count cups and layers from 1, and the API from 0.

import { capitalised, counted, listed } from "../ui/words.js";
import { effectsOf, isComplete, mustEndEmpty, roomIn, seenLayers } from "./rules.js";

/** @import { Cup, Lock, Obstacle, Position, Poured, Variant, Way } from "./rules.js" */

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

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
  return [...contents, ...rulesOf(cup)].join("; ");
}

/** What is special about a cup. @param {Cup} cup */
export function rulesOf(cup) {
  const rules = [
    cup.lock && `locked until ${whatOpens(cup.lock)}`,
    !cup.gives && "nothing is poured out",
    !cup.receives && "nothing is poured in",
    cup.only !== undefined && `for ${cup.only} only`,
    mustEndEmpty(cup) && "must end empty",
  ];
  return rules.filter((rule) => typeof rule === "string");
}

/** @param {Lock} lock */
function whatOpens(lock) {
  if ("color" in lock) return `a cup of ${lock.color} is complete`;
  if ("cups" in lock) {
    return `cup ${EITHER.format(lock.cups.map((cup) => String(cup + 1)))} is complete`;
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
export function describeObstacle({ cups, variant }, { fault, cup }, lifted = cup) {
  const { lock, only, layers = [] } = cups[cup] ?? {};
  const [name, held] = [`cup ${cup + 1}`, cups[lifted]?.layers.at(-1)];
  const reasons = {
    same: `${name} cannot be poured into itself.`,
    locked: `${name} is locked until ${lock && whatOpens(lock)}.`,
    empty: `${name} is empty. Lift one with ${variant.movesBalls ? "a ball" : "juice"} in it.`,
    served: `${name} is served.`,
    "never gives": `${name} only receives: nothing is poured out of it.`,
    "never receives": `${name} takes nothing in, and must end empty.`,
    only: `${name} takes only ${only}, not ${held}.`,
    full: `${name} is full.`,
    mismatch: `no ${held} on ${layers.at(-1)}! Pour onto the same flavour or into an empty cup.`,
  };
  return capitalised(reasons[fault]);
}
