// A step in words, and in large, to be read at a glance between two apps.

import { html } from "../ui/dom.js";
import { counted } from "../ui/words.js";
import { HIDDEN_COLOUR } from "../water-sort/glass.js";
import { lookOf } from "../water-sort/palettes.js";
import { describePour } from "../water-sort/phrases.js";
import { swatch } from "./colour-picker.js";
import { paletteOf } from "./colours.js";
import { UNKNOWN } from "./draft.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Poured } from "../water-sort/rules.js" */
/** @import { Draft, Place } from "./draft.js" */
/** @import { Walk } from "./walk.js" */

/** An estimate is never shown as a certainty. @param {number} chance */
export const percent = (chance) => `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;

/**
 * @param {Walk} walk
 * @param {number} planned How many pours it has.
 * @param {Poured} coming
 * @param {Draft} draft
 */
export function aboutStep({ step, plan }, planned, coming, { variant }) {
  const goesToFinish = plan && plan.chance === undefined;
  const number = `Step ${step + 1}${goesToFinish ? ` of ${planned}` : ""}`;
  const order = `${number}: ${variant.movesBalls ? "move" : "pour"} ${describePour(coming, variant)}.`;
  if (plan?.step !== step) return order;
  if (plan.chance !== undefined) return `${order} About ${percent(plan.chance)} to win.`;
  const left = counted(planned - step, variant.movesBalls ? "move" : "pour");
  if (step > 0) return `Now I know every layer: ${left} to go. ${order}`;
  return `${plan.isShortest ? `It takes ${left}, no fewer.` : `I found ${left}; fewer may do.`} ${order}`;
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
