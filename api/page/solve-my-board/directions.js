// A step in words, and in large, to be read at a glance between two apps.

import { html } from "../ui/dom.js";
import { counted, percent } from "../ui/words.js";
import { HIDDEN_COLOUR } from "../water-sort/glass.js";
import { goalOf } from "../water-sort/goal.js";
import { lookOf } from "../water-sort/palettes.js";
import { describePour, nameCups } from "../water-sort/phrases.js";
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
  if (action === "restart") return "From the start. Back undoes this.";
  if (action !== "add_cup" && action !== "shuffle") return "";
  const { positions } = replay({ draft, walk });
  const [before = [], after = []] = [1, 0].map((back) => positions[walk.step - back]?.cups);
  const changed = [...after.keys()].filter(
    (at) => !before[at] || String(before[at].layers) !== String(after[at]?.layers),
  );
  const name = nameCups(changed).toLowerCase();
  return action === "add_cup"
    ? `Add ${name} in your game.`
    : `Shuffle ${name} to look like this. If it comes out otherwise, press Board.`;
}

/** What the advice that starts at the present step promises. @param {Progress} progress */
function aboutPlan({ draft, walk }) {
  const { moves, step, plan } = walk;
  if (plan?.step !== step || plan.chance !== undefined) return "";
  const left = counted(moves.length - step, draft.variant.movesBalls ? "move" : "pour");
  const followsPour = step > 0 && !actionOf(moves[step - 1]);
  if (followsPour)
    return `${countLearned(draft) ? "Now I know every layer" : "From here"}: ${left} to go.`;
  return plan.isShortest ? `It takes ${left}, no fewer.` : `I found ${left}; fewer may do.`;
}

/**
 * @param {Progress} progress
 * @param {Poured} coming
 */
export function aboutStep(progress, coming) {
  const [{ walk }, { variant }] = [progress, progress.draft];
  const { moves, step, plan } = walk;
  const total = plan && plan.chance === undefined ? ` of ${poursUpTo(walk, moves.length)}` : "";
  const order = `${variant.movesBalls ? "move" : "pour"} ${describePour(coming, variant)}`;
  const chance = plan?.step === step ? plan.chance : undefined;
  const sentences = [
    aboutChange(progress),
    aboutPlan(progress),
    `Step ${poursUpTo(walk, step) + 1}${total}: ${order}.`,
    chance !== undefined && `About ${percent(chance)} to win.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Walk} walk
 * @param {Position} position
 */
export function aboutFinish(walk, position) {
  const done = goalOf(position) === "named" ? "The goal is met" : "Sorted";
  const pours = poursUpTo(walk, walk.step);
  if (pours === 0) return "This board is sorted already.";
  // The pours that led to an edited board are not known.
  if (walk.moves.slice(attemptStart(walk)).some((move) => actionOf(move) === "edit"))
    return `${done}!`;
  return `${done}, in ${counted(pours, position.variant.movesBalls ? "move" : "pour")}!`;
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
