// Counts the moves of a game against its star limits.

import { html } from "../ui/dom.js";
import { starRow } from "../ui/star-row.js";
import { t } from "../ui/words.js";

/** @import { Schemas } from "../service/api.js" */

/**
 * The stars for finishing in this many moves, as the service's `score` counts them.
 * @param {number} count
 * @param {Schemas["StarLimits"]} limits
 */
export const starsFor = (count, { three, two }) =>
  1 + [three, two].filter((limit) => count <= limit).length;

/**
 * The moves so far, and the stars still in reach.
 * @param {number} count
 * @param {string} noun What a move is called.
 * @param {Schemas["StarLimits"] | null | undefined} limits None for a puzzle without a par.
 * @param {number} stars
 */
export function moveCounter(count, noun, limits, stars) {
  const limit = limits && stars > 1 && [limits.three, limits.two].find((most) => count <= most);
  const moves = limit
    ? t("move-count-of", { count, limit, noun })
    : t("move-count", { count, noun });
  const title = limit && t("stars-for-up-to", { stars, limit, noun });
  return html(
    "div",
    { class: "move-counter", title: title || false },
    limits ? starRow(stars) : "",
    html("span", {}, moves),
  );
}
