// Jugs, their goals and their moves in words.

import { sentences, t } from "../ui/words.js";

/** @import { Fault, Jugs, Move, Pattern } from "./rules.js" */

const COMMANDS = { fill: "jugs-fill", empty: "jugs-empty", pour: "jugs-pour" };
const DEEDS = { fill: "jugs-filled", empty: "jugs-emptied", pour: "jugs-poured" };

/** "4 litres". @type {(jugs: Jugs, count: number) => string} */
export const nameAmount = ({ unit }, count) => t("jugs-amount", { count, unit });

/**
 * "5-litre jug" or, among jugs of one size, "second 5-litre jug".
 * @param {Jugs} jugs
 * @param {number} index
 */
export function nameJug({ capacities, unit }, index) {
  const alike = [...capacities.keys()].filter((other) => capacities[other] === capacities[index]);
  const jug = t("jugs-name", { size: String(capacities[index]), unit });
  return alike.length > 1 ? t("jugs-nth-name", { jug, place: alike.indexOf(index) + 1 }) : jug;
}

/**
 * @param {Jugs} jugs
 * @param {Pattern} pattern
 */
function describePattern(jugs, pattern) {
  const parts = pattern.flatMap((amount, jug) =>
    amount === null
      ? []
      : t("jugs-amount-in", { amount: nameAmount(jugs, amount), jug: nameJug(jugs, jug) }),
  );
  return parts.length > 0 ? parts : t("jugs-any-amounts");
}

/**
 * @param {Jugs} jugs
 * @returns {[title: string, subtitle: string]}
 */
export function describeJugs(jugs) {
  const { capacities, goal, target, isTotal } = jugs;
  const wanted = goal?.filter((amount) => amount !== null) ?? [target];
  const amounts = [...wanted.slice(0, -1), nameAmount(jugs, wanted.at(-1) ?? 0)];
  const sizes = t("jugs-sizes", { sizes: capacities });
  if (wanted.length === 0) return [t("jugs-measure-anything"), sizes];
  return [t(isTotal ? "jugs-measure-total" : "jugs-measure", { amounts }), sizes];
}

/** @param {Jugs} jugs */
const fittingsOf = ({ hasTap, hasDrain }) =>
  hasTap ? (hasDrain ? "both" : "tap") : hasDrain ? "drain" : "none";

/** @param {Jugs} jugs */
export function describeGoal(jugs) {
  const { goal, target, isTotal, avoid } = jugs;
  const actions = t("jugs-actions", { fittings: fittingsOf(jugs) });
  const condition = goal
    ? t("jugs-until-pattern", { pattern: describePattern(jugs, goal) })
    : t(isTotal ? "jugs-until-total" : "jugs-until-one", { amount: nameAmount(jugs, target) });
  const [only, second] = avoid;
  if (!only || second)
    return t(second ? "jugs-goal-with-rules" : "jugs-goal", { actions, condition });
  return t("jugs-goal-but-never", { actions, condition, pattern: describePattern(jugs, only) });
}

/** @param {Jugs} jugs */
export const howToPlay = (jugs) =>
  sentences(t("jugs-how-to-play", { fittings: fittingsOf(jugs) }), t("jugs-pour-rule"));

/** @type {(jugs: Jugs, pattern: Pattern) => string} */
const forbid = (jugs, pattern) => t("jugs-avoid-rule", { pattern: describePattern(jugs, pattern) });

/** @param {Jugs} jugs */
export const houseRules = (jugs) => [
  ...(jugs.hasTap ? [] : [t("jugs-no-tap-rule")]),
  ...(jugs.hasDrain ? [] : [t("jugs-no-drain-rule")]),
  ...jugs.avoid.map((pattern) => forbid(jugs, pattern)),
];

/** @param {Jugs} jugs */
export const praise = (jugs) =>
  jugs.goal ? t("jugs-praise-all") : t("jugs-praise", { amount: nameAmount(jugs, jugs.target) });

/**
 * @param {Jugs} jugs
 * @param {Move} move
 */
const jugsOf = (jugs, { from, to }) => ({
  from: from === undefined ? "" : nameJug(jugs, from),
  to: to === undefined ? "" : nameJug(jugs, to),
});

/** @type {(jugs: Jugs, move: Move) => string} */
export const instruct = (jugs, move) => t(COMMANDS[move.action], jugsOf(jugs, move));

/** @type {(jugs: Jugs, move: Move) => string} */
export const recount = (jugs, move) => t(DEEDS[move.action], jugsOf(jugs, move));

/**
 * @param {Jugs} jugs
 * @param {Fault} fault
 */
export function describeFault(jugs, fault) {
  if (fault.fault === "avoided") return forbid(jugs, fault.pattern);
  const jug = nameJug(jugs, fault.jug);
  return t(fault.fault === "full" ? "jugs-full-already" : "jugs-empty-already", { jug });
}
