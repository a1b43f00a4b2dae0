// The placard above the cups. It shows the rules that belong to no one cup: an unusual goal, and
// that runs move whole.

import { html, icon } from "../ui/dom.js";
import { sentences, t } from "../ui/words.js";
import { goalOf, namedGoalOf } from "./goal.js";
import { lookOf } from "./palettes.js";
import { describeGoal, describeWhatIsLeft } from "./phrases.js";
import { ringedMark } from "./signs.js";

/** @import { Palette } from "./palettes.js" */
/** @import { Board } from "./rules.js" */

/** More colours would not fit the narrowest phone. */
const MOST_COLOURS = 5;

/**
 * A notice for each such rule. A plain board has none.
 * @param {Board} board
 * @param {Palette} palette
 */
export function notices(board, palette) {
  /** @type {(label: string, ...content: (Node | string)[]) => HTMLElement} */
  const notice = (label, ...content) =>
    html("span", { role: "img", "aria-label": label, title: label }, ...content);
  const [goal, label] = [goalOf(board), sentences(t("placard-goal"), describeGoal(board))];
  const all = [
    goal === "unmixed" && notice(label, t("placard-unmixed")),
    goal === "named" &&
      notice(
        sentences(label, describeWhatIsLeft(board)),
        t("placard-goal"),
        ...wanted(board, palette),
      ),
    board.variant.movesWholeRuns && notice(t("rules-whole-runs"), t("whole-runs")),
  ];
  return all.filter((one) => one instanceof HTMLElement);
}

/**
 * The goal's colours and target cups, each with a tick once it is done.
 * @param {Board} board
 * @param {Palette} palette
 */
function wanted(board, palette) {
  const { colors, targets } = namedGoalOf(board);
  const more = colors.length - MOST_COLOURS;
  // Where some colours are left out, those that are done give way first.
  if (more > 0) colors.sort((a, b) => Math.sign(b.lacks) - Math.sign(a.lacks));
  const items = colors.slice(0, MOST_COLOURS).map(({ color, cups, lacks }) => {
    const count = cups > 1 ? `${cups - lacks}/${cups}` : "";
    return html("span", {}, ringedMark(lookOf(palette, color)), lacks > 0 ? count : "✓");
  });
  if (more > 0) items.push(html("span", {}, `+${more}`));
  if (targets.length > 0) {
    const done = targets.filter(({ isDone }) => isDone).length;
    const words = targets.length > 1 ? `${done}/${targets.length}` : t("tag-target");
    items.push(html("span", {}, icon("bullseye"), done < targets.length ? words : "✓"));
  }
  return items;
}
