// The ways in which a request or a link can fail, each with a message that is fit to show.

/** @import { Schemas } from "./api.js" */

/** The forms' labels, by the API's name for the field. */
const LABELS = new Map([
  ["capacities", "Jug sizes"],
  ["capacity", "Layers a cup"],
  ["copies", "Pupils"],
  ["count", "Puzzles each"],
  ["cups", "Cups"],
  ["flips", "Flips a move"],
  ["goal", "Goal side"],
  ["max_moves", "Most moves"],
  ["min_moves", "Fewest moves"],
  ["sides", "Sides"],
  ["target", "Target"],
]);
/**
 * Only a link's author can make these mistakes, and the detail lists what would have been right.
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
const aboutLink = (mistake) => `This link has a mistake, so tell whoever sent it. ${mistake}`;

/** The label of the form's field at fault, if it is needed. @param {Schemas["Problem"]} problem */
const labelOf = ({ field, reason }) =>
  ABOUT_A_NUMBER.includes(reason?.code ?? "") ? LABELS.get(field?.split("[")[0] ?? "") : undefined;

/**
 * @param {Schemas["Problem"]} problem
 * @param {string} [name] What the visitor knows the field at fault as.
 */
function explain({ reason, detail }, name) {
  if (!reason || AUTHORS_MISTAKES.includes(reason.code)) {
    return detail.replace(/`(?:puzzle\.)?([^`]*)`/g, "“$1”");
  }
  return name ? `Check “${name}”. ${reason.text}` : reason.text;
}
