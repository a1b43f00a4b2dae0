// How a puzzle of hypercups is read from an address, described and set up.

import { numberOrText } from "../ui/forms.js";
import { t } from "../ui/words.js";
import { hypercupBoard } from "./board.js";

/** @import { Kind } from "../number-puzzles/kind.js" */
/** @import { Schemas } from "../service/api.js" */
/** @import { Cup } from "./view.js" */
/** @typedef {Schemas["HypercupsPuzzle"]} Puzzle */

const FIELDS = ["cups", "flips", "sides", "goal"];
const MOST_SHOWN = { cups: 30, sides: 12 };

/** @param {Puzzle} puzzle */
const countOf = ({ each, cups }) => each?.length || (cups ?? 0);

/**
 * The cups of a puzzle that the service has accepted, or enough of them to tell what they are like.
 * @param {Puzzle} puzzle
 * @returns {Cup[]}
 */
function cupsOf(puzzle) {
  const length = puzzle.each?.length || Math.min(countOf(puzzle), MOST_SHOWN.cups);
  return Array.from({ length }, (_, index) => {
    const own = puzzle.each?.[index];
    return {
      sides: own?.sides ?? puzzle.sides ?? 2,
      start: own?.start ?? puzzle.start ?? 0,
      goal: own?.goal ?? puzzle.goal ?? 1,
    };
  });
}

/** @param {Puzzle} puzzle */
const mostSides = (puzzle) => Math.max(...cupsOf(puzzle).map(({ sides }) => sides));

/** @type {Kind<Puzzle, { cups: number[] }>} */
export const HYPERCUPS = {
  name: "hypercups",
  sky: "teatime",
  sign: () => [t("hypercups-label"), t("hypercups-subtitle")],
  fields: FIELDS,
  required: ["cups", "flips"],
  first: { cups: "5", flips: "2", sides: "3" },
  example: "#/hypercups?cups=3&flips=2&sides=3",
  readFields(typed) {
    const given = Object.entries(typed).filter(([, text]) => text.trim());
    return /** @type {any} */ (
      Object.fromEntries(given.map(([name, text]) => [name, numberOrText(text)]))
    );
  },
  idOf: ({ cups, flips, sides, goal }) =>
    (goal ?? 1) === 1 ? `hypercups/${cups}/${flips}/${sides ?? 2}` : undefined,
  fieldsOf({ cups, flips, sides, start, goal, each }) {
    if (start || each?.length) return undefined;
    return {
      cups: cups ?? "",
      flips,
      sides: sides ?? 2,
      goal: (goal ?? 1) === 1 ? "" : Number(goal),
    };
  },
  describe(puzzle) {
    const most = mostSides(puzzle);
    const isMixed = cupsOf(puzzle).some(({ sides }) => sides < most);
    return [
      t(isMixed ? "hypercups-title-mixed" : "hypercups-title", {
        cups: countOf(puzzle),
        sides: most,
      }),
      t("hypercups-flips", { flips: puzzle.flips }),
    ];
  },
  setUp(puzzle, signal) {
    if (countOf(puzzle) > MOST_SHOWN.cups || mostSides(puzzle) > MOST_SHOWN.sides) {
      return t("hypercups-too-many", MOST_SHOWN);
    }
    return hypercupBoard(cupsOf(puzzle), puzzle.flips, signal);
  },
  settingsLike: (puzzle) => ({
    max_cups: Math.max(12, countOf(puzzle)),
    max_sides: Math.max(4, mostSides(puzzle)),
  }),
};
