// The ways in which a request or a link can fail, each with a message that is fit to show.

import { FALLBACK, language } from "../ui/language.js";
import { sentences, t } from "../ui/words.js";

/** @import { Schemas } from "./api.js" */

/** The messages of the forms' labels, by the API's name for the field. */
const LABELS = new Map([
  ["capacities", "field-capacities"],
  ["capacity", "field-capacity"],
  ["copies", "print-pupils"],
  ["count", "print-each"],
  ["cups", "cups-label"],
  ["flips", "field-flips"],
  ["goal", "field-goal"],
  ["max_moves", "field-max-moves"],
  ["min_moves", "field-min-moves"],
  ["sides", "field-sides"],
  ["target", "field-target"],
]);
/**
 * Only a link's author can make these mistakes, and the detail lists what would have been right.
 * It is always in English.
 */
const AUTHORS_MISTAKES = ["missing_value", "unknown_name", "wrong_value"];
/** The reasons whose text does not say which of a form's numbers it is about. */
const ABOUT_A_NUMBER = [
  "backwards_range",
  "not_a_whole_number",
  "number_too_large",
  "out_of_range",
];

/** A request that gave no answer to use. */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {boolean} mayPass Whether the same request could succeed later.
   */
  constructor(message, mayPass) {
    super(message);
    this.mayPass = mayPass;
  }
}

/** The service gave up on work that was too much for its time limit. */
export class OutOfTime extends Failure {}

/** The service refused the input. */
export class Refusal extends Failure {
  /**
   * @param {Schemas["Problem"]} problem
   * @param {boolean} isFromLink Whether the input came from a link rather than a form.
   */
  constructor(problem, isFromLink) {
    const name = isFromLink ? problem.field?.replace(/^puzzle\./, "") : labelOf(problem);
    const text = explain(problem, name);
    super(isFromLink ? aboutLink(text) : text, false);
    this.problem = problem;
  }
}

/** @param {string} mistake */
export const badLink = (mistake) => new Failure(aboutLink(mistake), false);

/**
 * Words a refusal as a mistake in the link, and passes any other error on.
 * @param {unknown} error
 */
export const blamingLink = (error) =>
  error instanceof Refusal ? new Refusal(error.problem, true) : error;

/** For `catch`: gives a refusal as a value, and throws any other error. @param {unknown} error */
export function onlyRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {string} mistake */
const aboutLink = (mistake) => sentences(t("link-mistake"), mistake);

/** The label of the form's field at fault, if it is needed. @param {Schemas["Problem"]} problem */
function labelOf({ field, reason }) {
  const label = LABELS.get(field?.split("[")[0] ?? "");
  return label && ABOUT_A_NUMBER.includes(reason?.code ?? "") ? t(label) : undefined;
}

/**
 * @param {Schemas["Problem"]} problem
 * @param {string} [name] What the visitor knows the field at fault as.
 */
function explain({ reason, detail }, name) {
  if (!reason || (AUTHORS_MISTAKES.includes(reason.code) && language === FALLBACK)) {
    return detail.replace(/`(?:puzzle\.)?([^`]*)`/g, "“$1”");
  }
  return sentences(name && t("check-field", { field: name }), reason.text);
}
