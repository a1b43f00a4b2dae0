import { html } from "../common/dom.js";
import { starRow } from "../common/star-row.js";
import { counted } from "../common/words.js";

/** @import { Game } from "./game.js" */

/** The pours so far, and the stars still in reach. @param {Game} game */
export function tally({ turns, level, stars }) {
  const { three, two } = level.starLimits;
  const limit = stars > 1 && [three, two].find((most) => turns.length <= most);
  const pours = limit ? `${turns.length} of ${limit} pours` : counted(turns.length, "pour");
  return html("div", { class: "tally" }, starRow(stars), html("span", {}, pours));
}
