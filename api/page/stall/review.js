// Replays a finished order with the service's verdict on each pour.

import { call } from "../service/api.js";
import { ArrowGroup } from "../ui/arrow-keys.js";
import { openDialog } from "../ui/dialog.js";
import { button, html, set } from "../ui/dom.js";
import { Latest } from "../ui/latest.js";
import { counted } from "../ui/words.js";
import { describeWay } from "../water-sort/phrases.js";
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
  const luck =
    unlucky > 0 ? ` ${unlucky} more ${unlucky === 1 ? "was" : "were"} just bad luck.` : "";
  const summary =
    graded > 0
      ? `${best} of ${counted(turns.length, "pour")} could not be bettered.${luck}`
      : "I ran out of time to grade these pours.";
  const caption = html("p", { class: "caption", role: "status" });
  const chips = grades.map(({ kind, mark, text }, place) => {
    const attributes = { class: `chip ${kind}`, "aria-label": `Pour ${place + 1}. ${text}` };
    return button(attributes, [mark], () => stepper.jumpTo(place));
  });

  const chipGroup = html("div", { class: "chips", role: "group", "aria-label": "Pours" }, ...chips);

  const lifetime = new Latest(signal);
  const whileOpen = lifetime.next();
  new ArrowGroup(chipGroup, whileOpen).refresh();
  const { board, stepper } = walkthrough([first, ...rest], level.palette, whileOpen, (step) => {
    const coming = turns[step]?.poured;
    caption.textContent = coming
      ? `Pour ${step + 1}: ${describeWay(coming)}. ${grades[step]?.text ?? ""}`
      : "And the order is served.";
    chips.forEach((chip, place) => set(chip, { "aria-current": place === step && "step" }));
    // Not `scrollIntoView`, which would also scroll the site around an embedded puzzle.
    const [chip, frame] = [chips[step]?.getBoundingClientRect(), chipGroup.getBoundingClientRect()];
    if (chip && (chip.top < frame.top || chip.bottom > frame.bottom)) {
      chipGroup.scrollTop += chip.top - frame.top - (frame.height - chip.height) / 2;
    }
  });
  openDialog(
    { title: "Your pours", kind: "review", signal },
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
    const text = "Bad luck: it went wrong only because of layers that you had not seen.";
    return { kind: "unlucky", mark: "?", text };
  }
  const instead = better ? ` Better: ${describeWay(better)}.` : "";
  if (fatal) return { kind: "fatal", mark: "✕", text: `This one led to a dead end.${instead}` };
  if (cost === 0) return { kind: "best", mark: "✓", text: "A best pour." };
  if (!cost) return { kind: "ungraded", mark: "–", text: "This one has no grade." };
  const text = `It cost ${counted(cost, "extra pour")}.${instead}`;
  return { kind: "costly", mark: `+${cost}`, text };
}
