// Whether the cups can be turned, and why.

import { verdict } from "../number-puzzles/open.js";
import { html } from "../ui/dom.js";
import { sentences, t } from "../ui/words.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Puzzle } from "./kind.js" */

/**
 * @param {Puzzle} puzzle
 * @param {Schemas["HypercupsCheck"]} check
 */
export function verdictCard(puzzle, check) {
  const isAboutDivisor = ["gcd", "gcd_divides"].includes(check.reason.code);
  const why = (puzzle.sides ?? 2) === 2 && isAboutDivisor ? oddAndEven(puzzle) : check.reason.text;
  const attributes = { class: "verdict", role: "status", "data-solvable": String(check.solvable) };
  const heading = verdict({ ...check, status: check.solvable ? "solved" : "unsolvable" });
  return html("div", attributes, html("h2", {}, heading), html("p", {}, why));
}

/** The service's reason about divisors, as it is for ordinary cups. @param {Puzzle} puzzle */
function oddAndEven(puzzle) {
  const [cups, flips] = [puzzle.cups ?? 0, puzzle.flips];
  const parity = cups % 2 === 0 ? "even" : "odd";
  const need = t("hypercups-parity", { cups, parity });
  if (flips % 2 === 0 && parity === "odd")
    return sentences(need, t("hypercups-always-even", { flips }));
  return sentences(need, t("hypercups-parity-met", { parity: flips % 2 === 0 ? "any" : parity }));
}
