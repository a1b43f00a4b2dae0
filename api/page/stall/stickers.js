import { savedStars } from "../storage/saved-stars.js";
import { openDialog } from "../ui/dialog.js";
import { html, sprite, svg } from "../ui/dom.js";
import { campaignTabs } from "./campaign-tabs.js";
import { DAY_SHIFTS, NIGHT, ordersIn } from "./orders.js";

/** @import { Campaign } from "./orders.js" */
/** @typedef {ReturnType<typeof stickers>[number]} Sticker */

/** The night shift has no end, so its sticker takes as many orders as a day shift has. */
const SHIFTS = [...DAY_SHIFTS, { ...NIGHT, last: NIGHT.first + 19 }];
/** By campaign and shift. */
const DESIGNS = new Map([
  ["Classic morning", { picture: "🐓", title: "Early bird" }],
  ["Classic lunch", { picture: "🐠", title: "Big splash" }],
  ["Classic evening", { picture: "🦩", title: "Sundowner" }],
  ["Classic night", { picture: "🦉", title: "Night owl" }],
  ["Carnival morning", { picture: "🎈", title: "Lift-off" }],
  ["Carnival lunch", { picture: "🎠", title: "Joyrider" }],
  ["Carnival evening", { picture: "🎡", title: "Big wheel" }],
  ["Carnival night", { picture: "🎪", title: "Ringmaster" }],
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
  const label = `${title} sticker, ${state === "missing" ? "not earned yet" : state}`;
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
    svg("text", { class: "title", y: 31 }, title),
  );
}

/** @param {Sticker} sticker */
function entry(sticker) {
  const { shift, state, toGo } = sticker;
  const range = `Orders ${shift.first} to ${shift.last}`;
  const progress = toGo ? `${toGo} to go` : state === "gold" ? "Every star!" : "All served";
  const caption = html("figcaption", {}, html("b", {}, shift.name), range, html("br"), progress);
  return html("figure", {}, stickerPicture(sticker), caption);
}

/**
 * @param {Campaign} first The campaign that it opens at.
 * @param {AbortSignal} signal
 */
export function openStickerBook(first, signal) {
  const pages = html("div", { class: "pages" });
  openDialog(
    { title: "Sticker book", kind: "book", signal },
    campaignTabs(first, (campaign) =>
      pages.replaceChildren(...stickers(savedStars(), campaign).map(entry)),
    ),
    pages,
    html("p", { class: "note" }, "Finish a shift for its sticker. All its stars turn it gold."),
  );
}
