// Spells out what is special about an order.

import { rulesTool } from "../game/rules-tool.js";
import { goalOf } from "./goal.js";
import { describeGoal, nameCups, rulesOf, WHOLE_RUNS } from "./phrases.js";
import { hiddenCount } from "./rules.js";

/** @import { Position } from "./rules.js" */

/** A sentence for each special rule, with the cups that have it. @param {Position} start */
export function houseRules(start) {
  const { movesBalls, movesWholeRuns, revealsRuns, sealsFullCups } = start.variant;
  const rules = start.cups.map((cup) => rulesOf(cup, start));
  const cupsWith = (/** @type {string} */ rule) =>
    rules.flatMap((own, index) => (own.includes(rule) ? [index] : []));
  const alsoBelow = revealsRuns ? ", with any of its flavour right below it" : "";
  const sentences = [
    goalOf(start) === "named" &&
      "A cup is complete when it is full of one flavour. The others may stay mixed.",
    goalOf(start) === "unmixed" && "A flavour may end in several cups.",
    movesBalls && "Balls move one at a time.",
    movesWholeRuns && WHOLE_RUNS,
    hiddenCount(start) > 0 &&
      `What is marked ? stays behind in a pour. It is revealed on coming to the top${alsoBelow}.`,
    ...[...new Set(rules.flat())].map((rule) => `${nameCups(cupsWith(rule))}: ${rule}.`),
    start.cups.some((cup) => cup.keys.length > 0) &&
      "A key is free once its layer is on top, in an open cup.",
    sealsFullCups && "A complete cup is sealed, and gives no more.",
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

/**
 * A button that shows the special rules, if there are any.
 * @param {Position} start
 * @param {AbortSignal} signal
 */
export const houseRulesTool = (start, signal) =>
  rulesTool(describeGoal(start), houseRules(start), signal);
