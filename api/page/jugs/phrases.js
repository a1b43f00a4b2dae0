// Jugs, their goals and their moves in words.

import { capitalised, counted, listed } from "../ui/words.js";

/** @import { Fault, Jugs, Move, Pattern } from "./rules.js" */

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const PAST = { fill: "filled", empty: "emptied", pour: "poured" };

/**
 * "the 5-litre jug" or, among jugs of one size, "the second 5-litre jug".
 * @param {Jugs} jugs
 * @param {number} jug
 */
export function nameJug({ capacities, unit }, jug) {
  const alike = [...capacities.keys()].filter((other) => capacities[other] === capacities[jug]);
  const which = alike.length > 1 ? `${ORDINALS[alike.indexOf(jug)]} ` : "";
  return `the ${which}${capacities[jug]}-${unit} jug`;
}

/**
 * @param {Jugs} jugs
 * @param {Pattern} pattern
 */
function describePattern(jugs, pattern) {
  const parts = pattern.flatMap((amount, jug) =>
    amount === null ? [] : [`${counted(amount, jugs.unit)} in ${nameJug(jugs, jug)}`],
  );
  return listed(parts) || "anything in the jugs";
}

/**
 * @param {Jugs} jugs
 * @returns {[title: string, subtitle: string]}
 */
export function describeJugs({ capacities, goal, target, isTotal, unit }) {
  const wanted = goal?.filter((amount) => amount !== null) ?? [target];
  const amounts = [...wanted.slice(0, -1), counted(wanted.at(-1) ?? 0, unit)];
  const jugs = `with ${capacities.length > 1 ? "jugs" : "a jug"} of ${listed(capacities)}`;
  if (wanted.length === 0) return ["Measure anything", jugs];
  return [`Measure ${listed(amounts)}${isTotal ? " in all" : ""}`, jugs];
}

/** @param {Jugs} jugs */
export function describeGoal(jugs) {
  const { hasTap, hasDrain, goal, target, isTotal, unit, avoid } = jugs;
  const verbs = capitalised(listed([hasTap ? "fill" : [], hasDrain ? "empty" : [], "pour"].flat()));
  const amount = counted(target, unit);
  const plain = isTotal ? `the jugs hold ${amount} between them` : `a jug holds ${amount}`;
  const until = goal ? `you have ${describePattern(jugs, goal)}` : plain;
  const [only, second] = avoid;
  const never = second
    ? ", minding the Rules"
    : only
      ? `, but never ${describePattern(jugs, only)}`
      : "";
  return `${verbs} until ${until}${never}.`;
}

/** @param {Jugs} jugs */
export function howToPlay({ hasTap, hasDrain }) {
  const fittings = [hasTap ? "Fill" : [], hasDrain ? "Empty" : []].flat().join(", ");
  const rule = "A pour goes on until one is empty or the other is full.";
  return `Tap a jug, then ${fittings && `${fittings} or `}another jug. ${rule}`;
}

/** @param {Jugs} jugs */
export const houseRules = (jugs) => [
  ...(jugs.hasTap ? [] : ["There is no tap, so no jug can be filled afresh."]),
  ...(jugs.hasDrain ? [] : ["There is no drain, so no water can be thrown away."]),
  ...jugs.avoid.map((pattern) => `No move may leave ${describePattern(jugs, pattern)}.`),
];

/** @param {Jugs} jugs */
export const praise = ({ goal, target, unit }) =>
  goal ? "All measured" : `That makes ${counted(target, unit)}`;

/**
 * @param {Jugs} jugs
 * @param {Move} move
 */
const jugsOf = (jugs, { from, to }) =>
  [from, to].flatMap((jug) => (jug === undefined ? [] : nameJug(jugs, jug))).join(" into ");

/** @type {(jugs: Jugs, move: Move) => string} */
export const instruct = (jugs, move) => `${capitalised(move.action)} ${jugsOf(jugs, move)}`;

/** @type {(jugs: Jugs, move: Move) => string} */
export const recount = (jugs, move) => `${PAST[move.action]} ${jugsOf(jugs, move)}`;

/**
 * @param {Jugs} jugs
 * @param {Fault} fault
 */
export function describeFault(jugs, fault) {
  if (fault.fault === "avoided")
    return `No move may leave ${describePattern(jugs, fault.pattern)}.`;
  return `${capitalised(nameJug(jugs, fault.jug))} is ${fault.fault} already.`;
}
