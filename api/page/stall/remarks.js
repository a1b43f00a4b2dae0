// What Pip has to say about a game.

import { isEmbedded } from "../embed/messages.js";
import { go } from "../routing/history.js";
import { savedStars, starsOf } from "../storage/saved-stars.js";
import { browserStore } from "../storage/stores.js";
import { capitalised, percent, sentences, t } from "../ui/words.js";
import { colorName } from "../water-sort/color-names.js";
import { goalOf, unfinishedCups } from "../water-sort/goal.js";
import { houseRules } from "../water-sort/house-rules.js";
import { cupNumbers, describeGoal, describeWhatIsLeft, wayOf } from "../water-sort/phrases.js";
import { hiddenCount, isComplete, mustEndEmpty } from "../water-sort/rules.js";
import { orderAfter } from "./bookmarks.js";
import { firstOpen } from "./orders.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Offer, Remark } from "../ui/shell.js" */
/** @import { Position } from "../water-sort/rules.js" */
/** @import { Game } from "./game.js" */
/** @import { Order } from "./orders.js" */
/** @typedef {{ undoMoves(count: number): void, addCups(count: number): void, restart(): void }} WaysOut */

export const CUP_PRICE = "−★";

/** What Pip says of a mechanic in the first order that has it. */
const LESSONS = new Map([
  ["hidden_layers", "lesson-hidden"],
  ["spare_cups", "lesson-spare"],
  ["locked_cups", "lesson-locked"],
  ["one_color_cups", "lesson-one-color"],
  ["receive_only_cups", "lesson-receive-only"],
]);
const DEAD_ENDS = new Map([
  ["no_moves", "stuck-no-moves"],
  ["loops", "stuck-loops"],
]);

/**
 * @param {Order} order
 * @param {Game} game
 * @returns {Remark}
 */
export function greeting(order, { level, turns, canUndo, canRestart }) {
  const stars = savedStars();
  const earned = starsOf(order.id);
  const isUsualGoal = goalOf(level.start) === "full";
  const count = juicesLeft(level.start);
  const wish = !isUsualGoal
    ? t("wish-special")
    : count === undefined
      ? t("wish-mystery")
      : t("wish-juices", { count });
  const please = t("greeting-wish", { wish });
  if (turns.length > 0) return [sentences(t("welcome-back"), t("greeting-resumed", { wish }))];
  if (canUndo && !canRestart) return [sentences(please, t("greeting-last-try"))];
  if (earned) {
    const open = () =>
      order.campaign ? firstOpen(order.campaign, order.number) : orderAfter(order);
    const next = { label: t("next-order"), press: () => go(open().hash) };
    return [t("greeting-served", { stars: earned }), "glad", isEmbedded ? [] : [next]];
  }
  const lesson = LESSONS.get(level.introduces ?? "");
  if (lesson) return [sentences(t("lesson-new"), t(lesson)), "glad"];
  const cups = level.extraCups.needed;
  const par = level.par
    ? t(cups > 0 ? "greeting-par-with-cups" : "greeting-par", {
        count: level.par.fewestMoves,
        cups,
      })
    : t("no-par");
  const howToPlay = t("greeting-how-to-play");
  if (!isUsualGoal) return [sentences(please, describeGoal(level.start), par)];
  if (!level.par) return [sentences(please, par)];
  if (cups > 0 || houseRules(level.start).length > 0) {
    return [sentences(please, par, stars.size === 0 ? howToPlay : t("greeting-rules"))];
  }
  if (stars.size > 0 && !isEmbedded) return [sentences(please, par)];
  return [sentences(!isEmbedded && t("greeting-hello"), t("greeting-first", { wish }), howToPlay)];
}

/**
 * How many juices are unfinished, unless that would tell whether a hidden layer has a colour not yet seen.
 * @param {Position} position
 */
function juicesLeft(position) {
  const unsorted = position.cups.filter((cup) => !isComplete(cup)).flatMap((cup) => cup.layers);
  return hiddenCount(position) > 0 ? undefined : new Set(unsorted).size;
}

/** What is left to do, if that can be said. @param {Position} position */
function whatIsLeft(position) {
  const goal = goalOf(position);
  if (goal === "named") return describeWhatIsLeft(position);
  if (goal === "unmixed") return describeGoal(position);
  const count = juicesLeft(position);
  return count === undefined ? undefined : t("juices-to-go", { count });
}

/**
 * What Pip says of the pour that has just been made.
 * @param {Game} game
 * @param {Position} before
 * @param {string[]} effects What it revealed and opened.
 * @returns {Remark}
 */
export function remarkOnPour({ position, turns, isFinished }, before, effects) {
  if (turns.length === 1 && browserStore.hasUnsaved && !isEmbedded)
    return [t("game-unsaved"), "worried"];
  const { cups, served } = position;
  const toGo = isFinished ? t("none-to-go") : whatIsLeft(position);
  const juices = served.slice(before.served.length).map((cup) => cups[cup]?.layers[0] ?? "");
  if (juices.length > 0) {
    const areServed = capitalised(t("juices-served", { colors: juices.map(colorName) }));
    return [sentences(areServed, ...effects, toGo), "glad"];
  }
  if (effects.length > 0) return [sentences(...effects), "glad"];

  const unsorted = unfinishedCups(position);
  if (unsorted.length > 0 && unsorted.every(([, cup]) => mustEndEmpty(cup))) {
    return [t("must-end-empty", { cups: unsorted.map(([index]) => index + 1) })];
  }
  return [((goalOf(position) !== "full" || cups.some(isComplete)) && toGo) || t("stall-goal")];
}

/**
 * @param {Game} game
 * @param {number} count
 */
export function cupsAdded(game, count) {
  const cups = [...game.position.cups.keys()].slice(-count);
  const [first = 0] = cups;
  return sentences(
    count > 1
      ? t("extra-cups-added", { cups: cupNumbers(cups) })
      : t("extra-cup-added", { cup: first + 1, stars: game.priceOf(first) }),
    game.hasSmallCups && t("extra-cup-small", { goal: goalOf(game.start) }),
  );
}

/** @param {string} [reason] */
const nameDeadEnd = (reason = "") => t(DEAD_ENDS.get(reason) ?? "stuck-lost");

/**
 * What Pip says of a dead end that the page sees without the service.
 * @param {string} reason
 * @returns {Remark}
 */
export const deadEndWarning = (reason) => [
  sentences(nameDeadEnd(reason), t("stuck-advice")),
  "worried",
];

/**
 * @param {Schemas["WaterSortHint"]} hint
 * @param {Game} game
 * @param {WaysOut} waysOut
 * @returns {Remark}
 */
export function remarkOnHint(hint, game, waysOut) {
  const { move, moves_left, optimal, reason, undo, extra_cup_helps, extra_cups_needed } = hint;
  if (move) {
    const stars = game.priceOf(move.to ?? 0);
    const pour = { color: colorName(move.color ?? ""), ...wayOf(move), stars };
    if (hint.status === "uncertain") {
      const chance =
        typeof hint.win_chance === "number" &&
        t("chance-to-win", { percent: percent(hint.win_chance) });
      return [sentences(t("hint-guess", pour), chance)];
    }
    const left =
      optimal && moves_left ? t("can-finish-in", { count: moves_left, noun: "pour" }) : "";
    const isSure = !moves_left && hiddenCount(game.position) > 0;
    return [sentences(t("hint-pour", pour), isSure ? t("hint-sure") : left), "glad"];
  }

  let text = nameDeadEnd(reason?.code);
  /** @type {Offer[]} */
  const offers = [];
  if (undo) {
    offers.push({
      label: t("offer-undo", { count: undo, noun: "pour" }),
      press: () => waysOut.undoMoves(undo),
    });
  }
  const cups = extra_cup_helps ? 1 : extra_cups_needed;
  if (cups) {
    text = sentences(text, t("stuck-cup-price"));
    const [label, price] = [t("add-cups", { count: cups }), CUP_PRICE + "★".repeat(cups - 1)];
    offers.push({ label, price, press: () => waysOut.addCups(cups) });
  }
  if (game.canRestart) offers.push({ label: t("start-over"), press: () => waysOut.restart() });
  return [text, "worried", offers];
}
