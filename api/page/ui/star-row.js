import { html, icon, set } from "./dom.js";
import { t } from "./words.js";

/** Three stars, of which `earned` are gold. @param {number} earned */
export function starRow(earned) {
  const stars = [1, 2, 3].map((star) =>
    set(icon("star"), { class: star <= earned ? "star earned" : "star", "--place": star }),
  );
  const label = t("star-count", { stars: earned });
  return html("span", { class: "stars", role: "img", "aria-label": label }, ...stars);
}
