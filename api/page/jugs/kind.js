// How a puzzle of jugs is read from an address, described and set up.

import { t } from "../ui/words.js";
import { readAmount, readAmounts, unitsIn } from "./amounts.js";
import { jugBoard } from "./board.js";
import { describeJugs } from "./phrases.js";
import { readJugs, unitNamed } from "./rules.js";

/** @import { Kind } from "../number-puzzles/kind.js" */
/** @import { Schemas } from "../service/api.js" */
/** @import { Move } from "./rules.js" */

const FIELDS = ["capacities", "target", "unit"];

/** @type {Kind<Schemas["JugsPuzzle"], Move>} */
export const JUGS = {
  name: "jugs",
  sky: "lagoon",
  sign: () => [t("jugs-title"), t("jugs-actions", { fittings: "both" })],
  fields: FIELDS,
  required: ["capacities", "target"],
  first: { capacities: "5,3", target: "4" },
  example: "#/jugs?capacities=5,3&target=4",
  readFields({ capacities = "", target = "", unit: chosen }) {
    // A unit that is typed counts for more than the one in the list. Litres are the default.
    const [typed] = unitsIn(`${capacities} ${target}`);
    const unit = typed && typed !== unitNamed(chosen) ? typed.replace(/^litre$/, "") : chosen;
    return /** @type {Schemas["JugsPuzzle"]} */ ({
      capacities: readAmounts(capacities),
      target: readAmount(target),
      ...(unit && { unit }),
    });
  },
  faultIn({ capacities = "", target = "" }) {
    const units = unitsIn(`${capacities} ${target}`).map((unit) => t("jugs-unit", { unit }));
    return units.length > 1 ? t("jugs-mixed-units", { units }) : undefined;
  },
  fieldsOf(puzzle) {
    const { capacities, target, unit } = puzzle;
    const isPlain = Object.keys(puzzle).every((field) => FIELDS.includes(field));
    return isPlain
      ? { capacities: capacities.join(), target: target ?? 0, unit: unit ?? "" }
      : undefined;
  },
  describe: (puzzle) => describeJugs(readJugs(puzzle)),
  setUp: (puzzle, signal) => jugBoard(readJugs(puzzle), signal),
  settingsLike(puzzle) {
    const { capacities, unit } = readJugs(puzzle);
    const max_capacity = Math.min(Math.max(20, ...capacities), 100);
    return { jugs: capacities.length > 2 ? 3 : 2, max_capacity, unit };
  },
};
