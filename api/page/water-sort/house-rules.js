// Spells out what is special about an order.

import { rulesTool } from "../game/rules-tool.js";
import { t } from "../ui/words.js";
import { goalOf } from "./goal.js";
import { cupNumbers, describeGoal, rulesOf } from "./phrases.js";
import { hiddenCount } from "./rules.js";

/** @import { Position } from "./rules.js" */

/** A sentence for each special rule, with the cups that have it. @param {Position} start */
export function houseRules(start) {
  const { movesBalls, movesWholeRuns, revealsRuns, sealsFullCups } = start.variant;
  const rules = start.cups.map((cup) => rulesOf(cup, start));
  const cupsWith = (/** @type {string} */ rule) =>
    rules.flatMap((own, index) => (own.includes(rule) ? [index] : []));
  const all = [
    goalOf(start) === "named" && t("rules-named-goal"),
    goalOf(start) === "unmixed" && t("rules-unmixed-goal"),
    movesBalls && t("rules-balls"),
    movesWholeRuns && t("rules-whole-runs"),
    hiddenCount(start) > 0 && t(revealsRuns ? "rules-hidden-runs" : "rules-hidden"),
    ...[...new Set(rules.flat())].map((rule) =>
      t("rules-of-cups", { cups: cupNumbers(cupsWith(rule)), rule }),
    ),
    start.cups.some((cup) => cup.keys.length > 0) && t("rules-keys"),
    sealsFullCups && t("rules-sealed"),
  ];
  return all.filter((sentence) => typeof sentence === "string");
}

/**
 * A button that shows the special rules, if there are any.
 * @param {Position} start
 * @param {AbortSignal} signal
 */
export const houseRulesTool = (start, signal) =>
  rulesTool(describeGoal(start), houseRules(start), signal);
