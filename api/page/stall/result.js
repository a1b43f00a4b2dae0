// The end of an order: its stars, and what to do next.

import { sounds } from "../audio/effects.js";
import { isEmbedded } from "../embed/messages.js";
import { go } from "../routing/history.js";
import { savedStars, starsOf } from "../storage/saved-stars.js";
import { browserStore } from "../storage/stores.js";
import { openDialog } from "../ui/dialog.js";
import { button, html, set } from "../ui/dom.js";
import { Latest } from "../ui/latest.js";
import { pause } from "../ui/motion.js";
import { shareTool } from "../ui/share.js";
import { starRow } from "../ui/star-row.js";
import { details, sentences, t } from "../ui/words.js";
import { inlineMark } from "../water-sort/fruit.js";
import { hiddenCount } from "../water-sort/rules.js";
import { orderAfter } from "./bookmarks.js";
import { CLASSIC } from "./orders.js";

import { openReview } from "./review.js";
import { openTransferDialog } from "./star-transfer.js";
import { stickerPicture, stickers } from "./stickers.js";

/** @import { Shell } from "../ui/shell.js" */
/** @import { Look } from "../water-sort/palettes.js" */
/** @import { Game } from "./game.js" */
/** @import { Order } from "./orders.js" */

/** Time to see the finished board, where the last pour is not animated. */
const LEAST_WAIT_MS = 500;

/**
 * Shows the stars and the stickers that an order has just earned.
 * @param {object} finish
 * @param {Shell} finish.shell
 * @param {Order} finish.order
 * @param {Game} finish.game
 * @param {Map<string, number>} finish.starsBefore
 * @param {() => void} finish.playAgain
 * @param {Promise<void>} atRest Resolves when the last cup is on the counter.
 * @param {AbortSignal} signal
 */
export async function showResult({ shell, order, game, starsBefore, playAgain }, atRest, signal) {
  const { stars } = game;
  const praise = t("result-praise", { stars: stars ?? 1 });
  const campaign = order.campaign ?? CLASSIC;
  const before = stickers(starsBefore, campaign);
  const won = stickers(savedStars(), campaign).filter(
    ({ state }, place) => state !== before[place]?.state,
  );
  stampResult(shell, order);

  await Promise.all([atRest, pause(LEAST_WAIT_MS)]);
  if (signal.aborted) return;
  const next = { label: t("next-order"), press: () => go(orderAfter(order).hash) };
  const reviews = new Latest(signal);
  const review = {
    label: t("review-short"),
    press: () => openReview(shell, game, reviews.next(), thank),
  };
  const again = { label: t("play-again"), press: playAgain };
  function thank() {
    const earned = stars ? t("stars-earned", { stars }) : "";
    if (isEmbedded) shell.say(sentences(praise, verdict(game)), "glad", [again, review]);
    else shell.say(sentences(t("result-thanks"), earned), "glad", [next, review]);
  }
  thank();
  sounds.win();
  // A dialog would take the focus, and scroll the site around the frame to it.
  if (isEmbedded) return;

  const dialog = openDialog(
    { title: praise, kind: "result", signal },
    confetti([...game.level.palette.values()]),
    stars ? starRow(stars) : "",
    html("p", { id: "verdict" }, verdict(game)),
    ...won.map((sticker) =>
      html("div", { class: "won" }, stickerPicture(sticker), t("result-sticker")),
    ),
    ...(browserStore.hasUnsaved ? unsavedWarning(signal) : []),
    html(
      "div",
      { class: "choices" },
      button({ class: "primary", autofocus: true }, [next.label], next.press),
      button({}, [again.label], again.press),
      button({}, [t("review-open")], () => {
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
 * @param {Shell} shell
 * @param {Order} order
 */
export function stampResult(shell, order) {
  const stars = starsOf(order.id);
  if (stars) shell.stamp(t("stamp-served"), starRow(stars));
}

/**
 * A button that hands out the order's lasting address, and the player's best result.
 * @param {Order} order
 * @param {AbortSignal} signal
 */
export function shareOrder({ id, hash, title, subtitle, number }, signal) {
  const name = `Pourhouse: ${number ? title : details(title, subtitle)}`;
  const stars = () => "★".repeat(starsOf(id));
  return shareTool(() => ({ text: `${name} ${stars()}`.trim(), hash, stars: starsOf(id) }), signal);
}

/** @param {AbortSignal} signal */
const unsavedWarning = (signal) => [
  html("p", { class: "note" }, t("result-unsaved")),
  button({}, [t("stars-keep")], () => openTransferDialog(signal)),
];

/** @param {Game} game */
function verdict({ turns, stars, paidCups, level: { par, extraCups, start } }) {
  const count = turns.length;
  if (!par || !stars) return sentences(t("result-pours", { count }), t("no-par"));
  const { fewestMoves, starLimits } = par;
  const remark =
    paidCups > 1
      ? "result-extra-cups"
      : paidCups > 0
        ? "result-extra-cup"
        : count === fewestMoves
          ? "none-fewer"
          : hiddenCount(start) > 0
            ? "result-knowing-all"
            : "fewer-possible";
  const missedThree = count > starLimits.three && extraCups.needed === 0;
  return sentences(
    t("result-stars", { stars, count }),
    t(remark, { count: fewestMoves }),
    missedThree && t("result-for-three", { count: starLimits.three }),
  );
}

/** @param {Look[]} palette */
function confetti(palette) {
  const pieces = Array.from({ length: 18 }, (_, place) => {
    const flight = { "--angle": `${place * 20}deg`, "--reach": 110 + 90 * Math.random() };
    return html("span", flight, inlineMark(palette[place % palette.length]?.icon ?? ""));
  });
  return html("div", { class: "confetti", "aria-hidden": true }, ...pieces);
}
