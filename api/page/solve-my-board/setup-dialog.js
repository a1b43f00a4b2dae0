// What is set for the whole board.

import { button, html } from "../ui/dom.js";
import { fieldRow } from "../ui/forms.js";
import { shareTool } from "../ui/share.js";
import { goalOf } from "../water-sort/goal.js";
import { MOST_LAYERS, usualCapacityOf } from "../water-sort/rules.js";
import { pouringName, pouringOf } from "../water-sort/start.js";
import { isBlank, MOST_CUPS, puzzleOf, tidy } from "./draft.js";
import { linkTo } from "./link.js";
import { choice, colourChoices, firstColour, numbers, openSettings, tick } from "./settings.js";

/** @import { Draft } from "./draft.js" */
/** @import { Subject } from "./settings.js" */

const POURINGS = { water: "Water", whole_run: "Whole runs", ball: "Balls" };
const GOALS = {
  full: "Every cup is complete or empty",
  unmixed: "No cup is mixed, full or not",
  named: "Certain colours or cups are complete",
};

/**
 * @param {Subject} subject
 * @param {() => void} clear
 */
export const openSetup = (subject, clear) =>
  openSettings("Set up", subject, (change, close) => {
    const draft = subject.draft();
    const { cups, variant } = draft;
    const edit = (/** @type {Partial<Draft["variant"]>} */ part) =>
      change({ ...draft, variant: { ...variant, ...part } });
    const { capacity = 0 } = puzzleOf(draft);
    const least = Math.max(2, ...cups.map((cup) => Math.min(cup.capacity, cup.layers.length)));
    const heights = { ...(capacity ? {} : { 0: "They differ" }), ...numbers(least, MOST_LAYERS) };
    const hash = linkTo(draft);
    const share = shareTool(() => ({ text: "How would you sort this?", hash }), subject.signal);
    const startAgain = () => {
      close();
      clear();
    };
    return [
      fieldRow(
        choice("The game has", pouringName(variant), POURINGS, (one) => edit(pouringOf(one))),
        choice("Layers a cup", capacity ?? 0, heights, (height) =>
          change({
            ...draft,
            cups: cups.map((cup) => {
              // A cup that was a spare for being short is one no longer.
              const spare = cup.spare && cup.capacity >= usualCapacityOf(draft);
              return Number(height) ? tidy({ ...cup, capacity: Number(height), spare }) : cup;
            }),
          }),
        ),
      ),
      ...goalFields(draft, change),
      tick("Hidden layers of one colour appear together", variant.revealsRuns, (revealsRuns) =>
        edit({ revealsRuns }),
      ),
      tick(
        "Hidden layers pour along with their colour",
        variant.poursHidden ?? false,
        (poursHidden) => edit({ poursHidden }),
      ),
      tick(
        "A complete cup is sealed, even if its colour fills others too",
        variant.sealsFullCups,
        (sealsFullCups) => edit({ sealsFullCups }),
      ),
      html("p", { class: "note" }, "For locks and other special cups, tap a cup’s number."),
      html(
        "div",
        { class: "offers" },
        button({}, ["Clear the board"], startAgain),
        isBlank(draft) ? "" : share,
      ),
    ];
  });

/**
 * The sort of goal and, if it is a named one, a field for each of its colours and for one more.
 * @param {Draft} draft
 * @param {Subject["change"]} change
 */
function goalFields(draft, change) {
  const [goal, { cups, variant }] = [goalOf(draft), draft];
  const sort = choice("Finished when", goal, GOALS, (one) => {
    const goalColors = one === "named" ? [firstColour(draft)].filter(Boolean) : [];
    change({
      ...draft,
      cups: cups.map((cup) => ({ ...cup, isTarget: false })),
      variant: { ...variant, endsUnmixed: one === "unmixed", goalColors },
    });
  });
  if (goal !== "named") return [sort];
  const { goalColors = [] } = variant;
  const fields = [...goalColors, ""].slice(0, MOST_CUPS).map((color, at) =>
    choice(`Goal colour ${at + 1}`, color, { "": "None", ...colourChoices(draft) }, (one) => {
      const chosen = goalColors.toSpliced(at, 1, one).filter(Boolean);
      change({ ...draft, variant: { ...variant, goalColors: chosen } });
    }),
  );
  const note = "Choose a colour twice if it needs two cups. For a target cup, tap its number.";
  return [
    sort,
    html("div", { class: "goal-colours" }, ...fields),
    html("p", { class: "note" }, note),
  ];
}
