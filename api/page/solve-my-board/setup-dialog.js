// What is set for the whole board.

import { button, html } from "../ui/dom.js";
import { fieldRow } from "../ui/forms.js";
import { shareTool } from "../ui/share.js";
import { t } from "../ui/words.js";
import { goalOf } from "../water-sort/goal.js";
import { MOST_LAYERS, usualCapacityOf } from "../water-sort/rules.js";
import { pouringName, pouringOf } from "../water-sort/start.js";
import { isBlank, MOST_CUPS, puzzleOf, tidy } from "./draft.js";
import { linkTo } from "./link.js";
import { choice, colourChoices, firstColour, numbers, openSettings, tick } from "./settings.js";

/** @import { Draft } from "./draft.js" */
/** @import { Subject } from "./settings.js" */

const pourings = () => ({
  water: t("setup-water"),
  whole_run: t("whole-runs"),
  ball: t("setup-balls"),
});

const goals = () => ({
  full: t("setup-goal-full"),
  unmixed: t("setup-goal-unmixed"),
  named: t("setup-goal-named"),
});

/**
 * @param {Subject} subject
 * @param {() => void} clear
 */
export const openSetup = (subject, clear) =>
  openSettings(t("editor-set-up"), subject, (change, close) => {
    const draft = subject.draft();
    const { cups, variant } = draft;
    const edit = (/** @type {Partial<Draft["variant"]>} */ part) =>
      change({ ...draft, variant: { ...variant, ...part } });
    const { capacity = 0 } = puzzleOf(draft);
    const least = Math.max(2, ...cups.map((cup) => Math.min(cup.capacity, cup.layers.length)));
    const heights = {
      ...(capacity ? {} : { 0: t("setup-heights-differ") }),
      ...numbers(least, MOST_LAYERS),
    };
    const hash = linkTo(draft);
    const share = shareTool(() => ({ text: t("setup-share-text"), hash }), subject.signal);
    const startAgain = () => {
      close();
      clear();
    };
    return [
      fieldRow(
        choice(t("setup-pouring"), pouringName(variant), pourings(), (one) => edit(pouringOf(one))),
        choice(t("field-capacity"), capacity ?? 0, heights, (height) =>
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
      tick(t("setup-reveals-runs"), variant.revealsRuns, (revealsRuns) => edit({ revealsRuns })),
      tick(t("setup-pours-hidden"), variant.poursHidden ?? false, (poursHidden) =>
        edit({ poursHidden }),
      ),
      tick(t("setup-seals"), variant.sealsFullCups, (sealsFullCups) => edit({ sealsFullCups })),
      html("p", { class: "note" }, t("setup-note")),
      html(
        "div",
        { class: "offers" },
        button({}, [t("setup-clear")], startAgain),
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
  const sort = choice(t("setup-goal"), goal, goals(), (one) => {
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
    choice(
      t("setup-goal-color", { number: at + 1 }),
      color,
      { "": t("setup-no-color"), ...colourChoices(draft) },
      (one) => {
        const chosen = goalColors.toSpliced(at, 1, one).filter(Boolean);
        change({ ...draft, variant: { ...variant, goalColors: chosen } });
      },
    ),
  );
  const note = t("setup-goal-note");
  return [
    sort,
    html("div", { class: "goal-colours" }, ...fields),
    html("p", { class: "note" }, note),
  ];
}
