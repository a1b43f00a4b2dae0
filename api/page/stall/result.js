// The end of an order: its stars, and what to do next.

import { urlOf } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { button, html, set } from "../common/dom.js";
import { isEmbedded, tellFinish } from "../common/embedding.js";
import { go } from "../common/history.js";
import { Latest, pause } from "../common/motion.js";
import { savedStars, saveStars, starsOf } from "../common/saved-stars.js";
import { shareTool } from "../common/share.js";
import { sounds } from "../common/sound.js";
import { starRow } from "../common/star-row.js";
import { browserStore } from "../common/storage.js";
import { counted } from "../common/words.js";
import { openCarryDialog } from "./carry.js";
import { forgetLastOrder } from "./last-order.js";
import { campaignOf, firstOpen, LAST_NUMBER, numbered } from "./orders.js";
import { openReview } from "./review.js";
import { stickerPicture, stickers } from "./stickers.js";

/** @import { Booth } from "../common/booth.js" */
/** @import { Game } from "./game.js" */
/** @import { Order } from "./orders.js" */
/** @import { Look } from "./palettes.js" */

const PRAISE = ["Order served!", "Nicely poured!", "Perfectly poured!"];
/** Time to see the finished board, where the last pour is not animated. */
const LEAST_WAIT_MS = 500;

/**
 * Saves the stars at once, with no request that could fail, and then shows them.
 * @param {{ booth: Booth, order: Order, game: Game, playAgain: () => void }} stall
 * @param {Promise<void>} atRest Resolves when the last cup is on the counter.
 * @param {AbortSignal} signal
 */
export async function finishOrder({ booth, order, game, playAgain }, atRest, signal) {
  const { stars } = game;
  const before = stickers(savedStars());
  saveStars(order.id, stars);
  forgetLastOrder(order);
  const won = stickers(savedStars()).filter(({ state }, place) => state !== before[place]?.state);
  stampResult(booth, order);
  const { query, json } = game.toRequest(game.paidCups);
  const scoreUrl = urlOf("water-sort/score", query).href;
  tellFinish({
    kind: "water-sort",
    address: order.hash.replace("#/stall", "#/water-sort"),
    date: order.date ?? null,
    ...json,
    hints: game.hints,
    stars,
    scoreUrl,
  });

  await Promise.all([atRest, pause(LEAST_WAIT_MS)]);
  if (signal.aborted) return;
  const next = { label: "Next order", press: () => go(following(order).hash) };
  const reviews = new Latest(signal);
  const review = { label: "Review", press: () => openReview(booth, game, reviews.next(), thank) };
  const again = { label: "Play again", press: playAgain };
  function thank() {
    if (isEmbedded) booth.say(`${PRAISE[stars - 1]} ${verdict(game)}`, "glad", [again, review]);
    else booth.say(`Thank you! ${counted(stars, "star")}.`, "glad", [next, review]);
  }
  thank();
  sounds.win();
  // A dialog would take the focus, and scroll the site around the frame to it.
  if (isEmbedded) return;

  const dialog = openDialog(
    { title: PRAISE[stars - 1] ?? "", kind: "result", signal },
    confetti([...game.level.palette.values()]),
    starRow(stars),
    html("p", { id: "verdict" }, verdict(game)),
    ...won.map((sticker) =>
      html("div", { class: "won" }, stickerPicture(sticker), "A new sticker for your book!"),
    ),
    ...(browserStore.hasUnsaved ? unsavedWarning(signal) : []),
    html(
      "div",
      { class: "choices" },
      button({ class: "primary", autofocus: true }, [next.label], next.press),
      button({}, [again.label], again.press),
      button({}, ["Review my pours"], () => {
        dialog.close();
        review.press();
      }),
      order.number ? "" : set(shareOrder(order, signal), { class: "whole-row" }),
    ),
  );
  dialog.setAttribute("aria-describedby", "verdict");
}

/**
 * Shows on the sign that an order has been served, if it has.
 * @param {Booth} booth
 * @param {Order} order
 */
export function stampResult(booth, order) {
  const stars = starsOf(order.id);
  if (stars) booth.stamp("Served", starRow(stars));
}

/**
 * A button that hands out the order's lasting address, and the player's best result.
 * @param {Order} order
 * @param {AbortSignal} signal
 */
export function shareOrder({ id, hash, title, subtitle, number }, signal) {
  const name = `Pourhouse: ${number ? title : `${title}, ${subtitle}`}`;
  const stars = () => "★".repeat(starsOf(id));
  return shareTool(() => ({ text: `${name} ${stars()}`.trim(), hash }), signal);
}

/** @param {AbortSignal} signal */
const unsavedWarning = (signal) => [
  html("p", { class: "note" }, "This browser will not save your stars."),
  button({}, ["Keep my stars"], () => openCarryDialog(signal)),
];

/** @param {Order} order */
const following = (order) =>
  order.number && order.number < LAST_NUMBER
    ? numbered(order.number + 1, order.campaign)
    : firstOpen(campaignOf(order));

/** @param {Game} game */
function verdict({ turns, stars, paidCups, level: { fewestMoves, starLimits, extraCups } }) {
  const sentences = [`${counted(stars, "star")} for ${counted(turns.length, "pour")}.`];
  if (paidCups > 1) sentences.push("Each extra cup costs a star.");
  else if (paidCups > 0) sentences.push("The extra cup costs a star.");
  else if (turns.length === fewestMoves) sentences.push("Nobody can do it in fewer.");
  else sentences.push(`It can be done in ${fewestMoves}.`);
  if (turns.length > starLimits.three && extraCups.needed === 0) {
    sentences.push(`Three stars take ${starLimits.three} or fewer.`);
  }
  return sentences.join(" ");
}

/** @param {Look[]} palette */
function confetti(palette) {
  const pieces = Array.from({ length: 18 }, (_, place) => {
    const flight = { "--angle": `${place * 20}deg`, "--reach": 110 + 90 * Math.random() };
    return html("span", flight, palette[place % palette.length]?.icon ?? "");
  });
  return html("div", { class: "confetti", "aria-hidden": true }, ...pieces);
}
