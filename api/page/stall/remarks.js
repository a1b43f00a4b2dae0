// What Pip has to say about a game.

import { isEmbedded } from "../embed/messages.js";
import { go } from "../routing/history.js";
import { savedStars, starsOf } from "../storage/saved-stars.js";
import { browserStore } from "../storage/stores.js";
import { capitalised, counted, listed, percent } from "../ui/words.js";
import { goalOf, unfinishedCups } from "../water-sort/goal.js";
import { houseRules } from "../water-sort/house-rules.js";
import {
  describeGoal,
  describeWay,
  describeWhatIsLeft,
  nameCups,
  spareRule,
} from "../water-sort/phrases.js";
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
export const NO_PAR = "I could not work out the fewest pours in time, so there are no stars.";

const GOAL = "Fill each cup with one flavour, and I will serve it.";
const UNSAVED = "This browser will not save your game, so keep the page open.";
const STARS = ["no star", "one star", "two stars", "three stars"];
const HOW_TO_PLAY = "Tap a cup to lift it, then another to pour.";
/** What Pip says of a mechanic in the first order that has it. */
const LESSONS = new Map([
  ["hidden_layers", "A layer marked ? shows its flavour once it is on top."],
  ["spare_cups", "The short cup is a spare: borrow it, but leave it empty."],
  ["locked_cups", "The padlock opens when you fill a cup with the flavour on it."],
  ["one_color_cups", "The cup with a tag takes only that flavour."],
  ["receive_only_cups", "What goes into the “in only” cup never comes out."],
]);
const DEAD_ENDS = new Map([
  ["no_moves", "Stuck! No pour is left."],
  ["loops", "Stuck! These pours only go round in circles."],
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
  const wish = isUsualGoal ? (juicesLeft(level.start) ?? "mystery juices") : "a special order";
  const juices = `${capitalised(wish)}, please`;
  if (turns.length > 0) return [`Welcome back! ${juices}. Your cups are as you left them.`];
  if (canUndo && !canRestart) return [`${juices}! Undo brings back your last try.`];
  if (earned) {
    const open = () =>
      order.campaign ? firstOpen(order.campaign, order.number) : orderAfter(order);
    const next = { label: "Next order", press: () => go(open().hash) };
    return [
      `You have served this order, for ${counted(earned, "star")}.`,
      "glad",
      isEmbedded ? [] : [next],
    ];
  }
  const lesson = LESSONS.get(level.introduces ?? "");
  if (lesson) return [`Something new! ${lesson}`, "glad"];
  const { needed } = level.extraCups;
  const cups = needed > 0 ? `, with ${counted(needed, "extra cup")}` : "";
  const par = level.par
    ? `It can be done in ${counted(level.par.fewestMoves, "pour")}${cups}.`
    : NO_PAR;
  if (!isUsualGoal) return [`${juices}! ${describeGoal(level.start)} ${par}`];
  if (!level.par) return [`${juices}! ${par}`];
  if (needed > 0 || houseRules(level.start).length > 0) {
    return [`${juices}! ${par} ${stars.size === 0 ? HOW_TO_PLAY : "Mind the rules."}`];
  }
  if (isEmbedded) return [`${juices}, one flavour a cup. ${HOW_TO_PLAY}`];
  if (stars.size === 0) return [`Hello, I'm Pip! ${juices}, one flavour a cup. ${HOW_TO_PLAY}`];
  return [`${juices}! ${par}`];
}

/**
 * "3 juices", unless their number would tell whether a hidden layer has a colour not yet seen.
 * @param {Position} position
 */
function juicesLeft(position) {
  const unsorted = position.cups.filter((cup) => !isComplete(cup)).flatMap((cup) => cup.layers);
  return hiddenCount(position) > 0 ? undefined : counted(new Set(unsorted).size, "juice");
}

/** What is left to do, if that can be said. @param {Position} position */
function whatIsLeft(position) {
  const goal = goalOf(position);
  if (goal === "named") return describeWhatIsLeft(position);
  if (goal === "unmixed") return describeGoal(position);
  const left = juicesLeft(position);
  return left && `${left} to go.`;
}

/**
 * What Pip says of the pour that has just been made.
 * @param {Game} game
 * @param {Position} before
 * @param {string[]} effects What it revealed and opened.
 * @returns {Remark}
 */
export function remarkOnPour({ position, turns, isFinished }, before, effects) {
  if (turns.length === 1 && browserStore.hasUnsaved && !isEmbedded) return [UNSAVED, "worried"];
  const { cups, served } = position;
  const toGo = isFinished ? "None to go." : whatIsLeft(position);
  const juices = served.slice(before.served.length).map((cup) => cups[cup]?.layers[0] ?? "");
  const areServed = `${listed(juices)} ${juices.length === 1 ? "is" : "are"} served!`;
  if (juices.length > 0)
    return [[capitalised(areServed), ...effects, toGo ?? ""].join(" "), "glad"];
  if (effects.length > 0) return [effects.join(" "), "glad"];

  const unsorted = unfinishedCups(position);
  if (unsorted.length > 0 && unsorted.every(([, cup]) => mustEndEmpty(cup))) {
    return [`${nameCups(unsorted.map(([index]) => index))} must end empty.`];
  }
  return [((goalOf(position) !== "full" || cups.some(isComplete)) && toGo) || GOAL];
}

/**
 * @param {Game} game
 * @param {number} count
 */
export function cupsAdded(game, count) {
  const cups = [...game.position.cups.keys()].slice(-count);
  const name = nameCups(cups).toLowerCase();
  const small = game.hasSmallCups ? ` A small cup ${spareRule(game.start)}.` : "";
  if (count > 1) return `Here are ${name}. Each costs one star if you use it.${small}`;
  const price = STARS[game.priceOf(cups[0] ?? 0)];
  return `Here is ${name}. It costs ${price} if you pour into it.${small}`;
}

/**
 * What Pip says of a dead end that the page sees without the service.
 * @param {string} reason
 * @returns {Remark}
 */
export const deadEndWarning = (reason) => [`${DEAD_ENDS.get(reason)} Undo or restart.`, "worried"];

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
    const price = stars > 0 ? `, which costs ${STARS[stars]}` : "";
    const left = optimal && moves_left ? ` You can finish in ${counted(moves_left, "pour")}.` : "";
    const pour = `${move.color} from ${describeWay(move)}${price}`;
    if (hint.status === "uncertain") {
      const chance =
        typeof hint.win_chance === "number" ? ` About ${percent(hint.win_chance)} to win.` : "";
      return [`I see no sure way. My best guess: pour ${pour}.${chance}`];
    }
    const isSure = !moves_left && hiddenCount(game.position) > 0;
    return [`Pour ${pour}.${isSure ? " You can win whatever is hidden." : left}`, "glad"];
  }

  let text = DEAD_ENDS.get(reason?.code ?? "") ?? "This order cannot be finished from here.";
  /** @type {Offer[]} */
  const offers = [];
  if (undo) {
    offers.push({ label: `Undo ${counted(undo, "pour")}`, press: () => waysOut.undoMoves(undo) });
  }
  const cups = extra_cup_helps ? 1 : extra_cups_needed;
  if (cups) {
    text += " A cup costs one star.";
    const [label, price] = [
      cups === 1 ? "Add a cup" : `Add ${cups} cups`,
      CUP_PRICE + "★".repeat(cups - 1),
    ];
    offers.push({ label, price, press: () => waysOut.addCups(cups) });
  }
  if (game.canRestart) offers.push({ label: "Start over", press: () => waysOut.restart() });
  return [text, "worried", offers];
}
