import { savedStars } from "../storage/saved-stars.js";
import { openDialog } from "../ui/dialog.js";
import { html, sprite, svg } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { campaignTabs } from "./campaign-tabs.js";
import { DAY_SHIFTS, NIGHT, ordersIn } from "./orders.js";

/** @import { Campaign } from "./orders.js" */
/** @typedef {ReturnType<typeof stickers>[number]} Sticker */

/** The night shift has no end, so its sticker takes as many orders as a day shift has. */
const SHIFTS = [...DAY_SHIFTS, { ...NIGHT, last: NIGHT.first + 19 }];
/** By campaign and shift. */
const DESIGNS = new Map([
  ["campaign-classic morning", { picture: "🐓", title: "sticker-classic-morning" }],
  ["campaign-classic lunch", { picture: "🐠", title: "sticker-classic-lunch" }],
  ["campaign-classic evening", { picture: "🦩", title: "sticker-classic-evening" }],
  ["campaign-classic night", { picture: "🦉", title: "sticker-classic-night" }],
  ["campaign-carnival morning", { picture: "🎈", title: "sticker-carnival-morning" }],
  ["campaign-carnival lunch", { picture: "🎠", title: "sticker-carnival-lunch" }],
  ["campaign-carnival evening", { picture: "🎡", title: "sticker-carnival-evening" }],
  ["campaign-carnival night", { picture: "🎪", title: "sticker-carnival-night" }],
]);

/**
 * A campaign's stickers. They follow from the stars, so they are not saved.
 * @param {Map<string, number>} stars
 * @param {Campaign} campaign
 */
export function stickers(stars, campaign) {
  return SHIFTS.map((shift) => {
    const results = ordersIn(shift, { ...campaign, code: "" }).map(({ id }) => stars.get(id) ?? 0);
    const least = Math.min(...results);
    const state = least === 3 ? "gold" : least > 0 ? "earned" : "missing";
    const toGo = results.filter((result) => result === 0).length;
    return {
      shift,
      state,
      toGo,
      picture: "",
      title: "",
      ...DESIGNS.get(`${campaign.name} ${shift.sky}`),
    };
  });
}

/** @param {Sticker} sticker */
export function stickerPicture({ shift, state, picture, title }) {
  const label = t("sticker-label", { name: t(title), state });
  return svg(
    "svg",
    {
      class: `sticker ${state}`,
      viewBox: "-60 -60 120 120",
      role: "img",
      "aria-label": label,
      "data-sky": shift.sky,
    },
    svg("circle", { class: "frill", r: 50, pathLength: 18 }),
    svg("circle", { class: "face", r: 45 }),
    svg("text", { class: "picture", y: -8 }, picture),
    sprite("ribbon"),
    svg("text", { class: "title", y: 31 }, t(title)),
  );
}

/** @param {Sticker} sticker */
function entry(sticker) {
  const { shift, state, toGo } = sticker;
  const range = t("sticker-orders", { first: shift.first, last: shift.last });
  const progress = toGo
    ? t("sticker-to-go", { count: toGo })
    : state === "gold"
      ? t("sticker-gold")
      : t("sticker-earned");
  const caption = html("figcaption", {}, html("b", {}, t(shift.name)), range, html("br"), progress);
  return html("figure", {}, stickerPicture(sticker), caption);
}

/**
 * @param {Campaign} first The campaign that it opens at.
 * @param {AbortSignal} signal
 */
export function openStickerBook(first, signal) {
  const pages = html("div", { class: "pages" });
  openDialog(
    { title: t("sticker-book"), kind: "book", signal },
    campaignTabs(first, (campaign) =>
      pages.replaceChildren(...stickers(savedStars(), campaign).map(entry)),
    ),
    pages,
    html("p", { class: "note" }, t("sticker-note")),
  );
}
