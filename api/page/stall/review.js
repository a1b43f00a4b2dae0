// Replays a finished order with the service's verdict on each pour.

import { call } from "../service/api.js";
import { ArrowGroup } from "../ui/arrow-keys.js";
import { openDialog } from "../ui/dialog.js";
import { button, html, set } from "../ui/dom.js";
import { Latest } from "../ui/latest.js";
import { sentences, t } from "../ui/words.js";
import { wayOf } from "../water-sort/phrases.js";
import { walkthrough } from "./walkthrough.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Shell } from "../ui/shell.js" */
/** @import { Game } from "./game.js" */
/** @typedef {Schemas["WaterSortVerdict"]} Verdict */

/**
 * @param {Shell} shell
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {() => void} onOpen Lets Pip take back any word about waiting or failing.
 */
export function openReview(shell, game, signal, onOpen) {
  const { query, json } = game.toReviewRequest();
  const options = { query: { ...query, review: true }, json, signal };
  const request = () => call("WaterSortScore", "water-sort/score", options);
  shell.ask(signal, request, ({ review = [] }) => {
    onOpen();
    showReview(game, review, signal);
  });
}

/**
 * @param {Game} game
 * @param {Verdict[]} review
 * @param {AbortSignal} signal
 */
function showReview({ turns, level }, review, signal) {
  const [first, ...rest] = turns;
  if (!first) return;
  const grades = review.map(grade);
  const best = grades.filter(({ kind }) => kind === "best").length;
  const graded = grades.filter(({ kind }) => kind !== "ungraded").length;
  const unlucky = grades.filter(({ kind }) => kind === "unlucky").length;
  const luck = unlucky > 0 && t("review-luck", { count: unlucky });
  const summary =
    graded > 0
      ? sentences(t("review-summary", { best, count: turns.length }), luck)
      : t("review-out-of-time");
  const caption = html("p", { class: "caption", role: "status" });
  const chips = grades.map(({ kind, mark, text }, place) => {
    const attributes = {
      class: `chip ${kind}`,
      "aria-label": sentences(t("review-number", { number: place + 1 }), text),
    };
    return button(attributes, [mark], () => stepper.jumpTo(place));
  });

  const chipGroup = html(
    "div",
    { class: "chips", role: "group", "aria-label": t("review-pours") },
    ...chips,
  );

  const lifetime = new Latest(signal);
  const whileOpen = lifetime.next();
  new ArrowGroup(chipGroup, whileOpen).refresh();
  const { board, stepper } = walkthrough([first, ...rest], level.palette, whileOpen, (step) => {
    const coming = turns[step]?.poured;
    caption.textContent = coming
      ? sentences(t("review-pour", { number: step + 1, ...wayOf(coming) }), grades[step]?.text)
      : t("review-end");
    chips.forEach((chip, place) => set(chip, { "aria-current": place === step && "step" }));
    // Not `scrollIntoView`, which would also scroll the site around an embedded puzzle.
    const [chip, frame] = [chips[step]?.getBoundingClientRect(), chipGroup.getBoundingClientRect()];
    if (chip && (chip.top < frame.top || chip.bottom > frame.bottom)) {
      chipGroup.scrollTop += chip.top - frame.top - (frame.height - chip.height) / 2;
    }
  });
  openDialog(
    { title: t("review-title"), kind: "review", signal },
    html("p", {}, summary),
    chipGroup,
    html(
      "div",
      { class: "replay" },
      html("div", { class: "stage" }, board.element),
      html("div", { class: "counter-top" }, board.counter),
    ),
    caption,
    html("div", { class: "tools" }, ...stepper.buttons),
  ).addEventListener("close", () => lifetime.next());
}

/** @param {Verdict} verdict */
function grade({ cost, fatal, better, unforeseeable }) {
  if (unforeseeable) {
    const text = t("review-unlucky");
    return { kind: "unlucky", mark: "?", text };
  }
  const instead = better && t("review-better", wayOf(better));
  if (fatal) return { kind: "fatal", mark: "✕", text: sentences(t("review-fatal"), instead) };
  if (cost === 0) return { kind: "best", mark: "✓", text: t("review-best") };
  if (!cost) return { kind: "ungraded", mark: "–", text: t("review-ungraded") };
  const text = sentences(t("review-cost", { count: cost }), instead);
  return { kind: "costly", mark: `+${cost}`, text };
}
