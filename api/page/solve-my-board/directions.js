// A step in words, and in large, to be read at a glance between two apps.

import { html } from "../ui/dom.js";
import { percent, sentences, t } from "../ui/words.js";
import { HIDDEN_COLOUR } from "../water-sort/glass.js";
import { goalOf } from "../water-sort/goal.js";
import { lookOf } from "../water-sort/palettes.js";
import { cupNumbers, pourValues } from "../water-sort/phrases.js";
import { countLearned } from "./answers.js";
import { swatch } from "./colour-picker.js";
import { paletteOf } from "./colours.js";
import { UNKNOWN } from "./draft.js";
import { actionOf, attemptStart, replay } from "./walk.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Position, Poured } from "../water-sort/rules.js" */
/** @import { Draft, Place } from "./draft.js" */
/** @import { Progress, Walk } from "./walk.js" */

/** The pours of the present attempt, up to a step. @type {(walk: Walk, end: number) => number} */
const poursUpTo = (walk, end) =>
  walk.moves.slice(attemptStart(walk), end).filter((move) => !actionOf(move)).length;

/** What the player must have done in their game for the present step. @param {Progress} progress */
function aboutChange({ draft, walk }) {
  const action = actionOf(walk.moves[walk.step - 1]);
  if (action === "restart") return t("step-restarted");
  if (action !== "add_cup" && action !== "shuffle") return "";
  const { positions } = replay({ draft, walk });
  const [before = [], after = []] = [1, 0].map((back) => positions[walk.step - back]?.cups);
  const changed = [...after.keys()].filter(
    (at) => !before[at] || String(before[at].layers) !== String(after[at]?.layers),
  );
  return t(action === "add_cup" ? "step-add-cups" : "step-shuffle", { cups: cupNumbers(changed) });
}

/** What the advice that starts at the present step promises. @param {Progress} progress */
function aboutPlan({ draft, walk }) {
  const { moves, step, plan } = walk;
  if (plan?.step !== step || plan.chance !== undefined) return "";
  const left = { count: moves.length - step, noun: draft.variant.movesBalls ? "move" : "pour" };
  const followsPour = step > 0 && !actionOf(moves[step - 1]);
  if (followsPour) return t(countLearned(draft) ? "plan-all-known" : "plan-from-here", left);
  return t(plan.isShortest ? "plan-shortest" : "plan-found", left);
}

/**
 * @param {Progress} progress
 * @param {Poured} coming
 */
export function aboutStep(progress, coming) {
  const [{ walk }, { variant }] = [progress, progress.draft];
  const { moves, step, plan } = walk;
  const isWhole = plan && plan.chance === undefined;
  const place = { number: poursUpTo(walk, step) + 1, total: poursUpTo(walk, moves.length) };
  const chance = plan?.step === step ? plan.chance : undefined;
  return sentences(
    aboutChange(progress),
    aboutPlan(progress),
    t(isWhole ? "step-pour-of" : "step-pour", { ...place, ...pourValues(coming, variant) }),
    chance !== undefined &&
      (plan?.isSure ? t("sure-to-win") : t("chance-to-win", { percent: percent(chance) })),
  );
}

/**
 * @param {Walk} walk
 * @param {Position} position
 */
export function aboutFinish(walk, position) {
  const goal = goalOf(position);
  const pours = poursUpTo(walk, walk.step);
  if (pours === 0) return t("finish-already");
  // The pours that led to an edited board are not known.
  if (walk.moves.slice(attemptStart(walk)).some((move) => actionOf(move) === "edit"))
    return t("finish-uncounted", { goal });
  const noun = position.variant.movesBalls ? "move" : "pour";
  return t("finish-counted", { goal, count: pours, noun });
}

/** @param {Child[]} parts */
const figure = (...parts) => html("div", { class: "figure", "aria-hidden": true }, ...parts);

/** @param {number} cup */
const cupNumber = (cup) => html("b", { class: "cup" }, String(cup + 1));

/**
 * @param {Poured} poured
 * @param {Draft} draft
 */
export function pourFigure({ from, to, color, layers }, { colours }) {
  const load = [swatch(lookOf(paletteOf(colours), color)), layers > 1 ? `×${layers}` : ""];
  return figure(cupNumber(from), html("span", { class: "load" }, ...load), cupNumber(to));
}

/** @param {Place} place */
export const questionFigure = ({ cup }) =>
  figure(cupNumber(cup), swatch({ hex: HIDDEN_COLOUR, icon: UNKNOWN }));
