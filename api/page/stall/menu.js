// The chalkboard that lists every order.

import { openDialog } from "../common/dialog.js";
import { button, enable, html, icon, set } from "../common/dom.js";
import { numberField } from "../common/forms.js";
import { go } from "../common/history.js";
import { isInPlay } from "../common/play.js";
import { starRow } from "../common/star-row.js";
import { counted } from "../common/words.js";
import { openCarryDialog } from "./carry.js";
import { daily, DAY_SHIFTS, firstOpen, LAST_NUMBER, NIGHT, numbered, ordersIn } from "./orders.js";
import { savedStars, totalOf } from "./saved-stars.js";
import { openStickerBook } from "./stickers.js";

/** @import { Order } from "./orders.js" */
/** @typedef {(order: Order, label?: string) => HTMLElement} OrderLink */

const NIGHT_PAGE = 60;

/**
 * @param {Order | undefined} current
 * @param {AbortSignal} signal
 */
export function openMenu(current, signal) {
  const stars = savedStars();

  /** @type {OrderLink} */
  function link({ id, hash, title, number }, label = String(number)) {
    const earned = stars.get(id) ?? 0;
    const result = earned ? counted(earned, "star") : "not served yet";
    const attributes = {
      href: hash,
      class: earned > 0 && "done",
      "aria-label": `${title}, ${result}${isInPlay(id) ? ", begun" : ""}`,
      "aria-current": id === current?.id,
      "data-begun": isInPlay(id),
    };
    return html("a", attributes, label, starRow(earned));
  }

  const dayShifts = DAY_SHIFTS.map((shift) => {
    const list = html("div", { class: "orders" }, ...ordersIn(shift).map((order) => link(order)));
    return html("section", { "data-sky": shift.sky }, html("h3", {}, shift.name), list);
  });
  const playing = current?.number ?? 0;
  const near = playing >= NIGHT.first ? playing : firstOpen(stars, NIGHT.first).number;
  const total = `The night shift never ends. You have ${counted(totalOf(stars), "star")}.`;
  const dialog = openDialog(
    { title: "Orders", kind: "menu", signal },
    html(
      "div",
      { class: "specials" },
      set(link(daily(), "Daily special"), { class: "button", href: "#/stall/daily" }),
      button({}, [icon("sticker"), "Sticker book"], () => openStickerBook(signal)),
      button({}, [icon("share"), "Keep my stars"], () => openCarryDialog(signal)),
      html("a", { class: "button", href: "#/stall/solve" }, icon("hint"), "Solve my board"),
    ),
    html(
      "div",
      { class: "shifts" },
      ...dayShifts,
      nightShift(near ?? NIGHT.first, link),
      numberForm(),
      html("p", { class: "note" }, total),
    ),
  );
  dialog.querySelector(".orders [aria-current]")?.scrollIntoView({ block: "center" });
}

/**
 * The night's orders a page at a time, starting with the page that holds `near`.
 * @param {number} near
 * @param {OrderLink} link
 */
function nightShift(near, link) {
  let first = near - ((near - NIGHT.first) % NIGHT_PAGE);
  const list = html("div", { class: "orders" });
  const earlier = button({ class: "small" }, ["Earlier"], () => turn(-NIGHT_PAGE));
  const later = button({ class: "small" }, ["Later"], () => turn(NIGHT_PAGE));

  /** @param {number} orders */
  function turn(orders) {
    first += orders;
    const last = Math.min(first + NIGHT_PAGE - 1, NIGHT.last);
    list.replaceChildren(...ordersIn({ first, last }).map((order) => link(order)));
    enable(earlier, first > NIGHT.first);
    enable(later, last < NIGHT.last);
  }
  turn(0);
  const pager = html("div", { class: "pager" }, html("h3", {}, NIGHT.name), earlier, later);
  return html("section", { "data-sky": NIGHT.sky }, pager, list);
}

function numberForm() {
  const field = numberField("Order number", { name: "number", max: LAST_NUMBER, required: true });
  const form = html("form", { class: "fields" }, field, html("button", {}, "Go"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go(numbered(Number(new FormData(form).get("number"))).hash);
  });
  return form;
}
