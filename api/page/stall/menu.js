// The chalkboard that lists every order.

import { isInPlay } from "../game/play.js";
import { queryText } from "../routing/address.js";
import { go } from "../routing/history.js";
import { savedStars, starsOf, totalOf } from "../storage/saved-stars.js";
import { openDialog } from "../ui/dialog.js";
import { button, enable, html, icon, set } from "../ui/dom.js";
import { numberField } from "../ui/forms.js";
import { starRow } from "../ui/star-row.js";
import { details, t } from "../ui/words.js";
import { campaignOf } from "./bookmarks.js";
import { campaignTabs } from "./campaign-tabs.js";
import {
  CARNIVAL,
  CLASSIC,
  daily,
  DAY_SHIFTS,
  firstOpen,
  LAST_NUMBER,
  NIGHT,
  numbered,
  ordersIn,
} from "./orders.js";
import { openTransferDialog } from "./star-transfer.js";
import { openStickerBook } from "./stickers.js";

/** @import { Campaign, Order } from "./orders.js" */
/** @typedef {(order: Order, label?: string) => HTMLElement} OrderLink */

const NIGHT_PAGE = 60;

/** The rhythm of the carnival, once its first lessons are over. @param {number} number */
function peakOf(number) {
  if (number <= 10 || number % 5 > 0) return undefined;
  return number % 10 > 0 ? "hard" : "harder";
}

/**
 * @param {Order | undefined} current
 * @param {AbortSignal} signal
 */
export function openMenu(current, signal) {
  const own = campaignOf(current);
  const { code = "" } = own;
  let listed = own;

  /** @type {OrderLink} */
  function link({ id, hash, title, number, campaign }, label = String(number)) {
    const earned = starsOf(id);
    const result = earned ? t("star-count", { stars: earned }) : t("menu-not-served");
    const peak = campaign?.name === CARNIVAL.name && number ? peakOf(number) : undefined;
    const attributes = {
      href: hash,
      class: earned > 0 && "done",
      "aria-label": details(
        title,
        peak && t("menu-peak", { peak }),
        result,
        isInPlay(id) && t("menu-begun"),
      ),
      "aria-current": id === current?.id,
      "data-begun": isInPlay(id),
      "data-peak": peak ?? false,
    };
    return html("a", attributes, label, starRow(earned));
  }

  const shifts = html("div", { class: "shifts" });

  /** @param {Campaign} shown */
  function show(shown) {
    listed = shown;
    const dayShifts = DAY_SHIFTS.map((shift) => {
      const links = ordersIn(shift, shown).map((order) => link(order));
      const list = html("div", { class: "orders" }, ...links);
      return html("section", { "data-sky": shift.sky }, html("h3", {}, t(shift.name)), list);
    });
    const playing = own.name === shown.name ? (current?.number ?? 0) : 0;
    const near = playing >= NIGHT.first ? playing : firstOpen(shown, NIGHT.first).number;
    const total = code
      ? t("menu-series", { code })
      : t("menu-total", { stars: totalOf(savedStars()) });
    shifts.replaceChildren(
      shown.name === CARNIVAL.name ? html("p", { class: "note" }, t("menu-about-carnival")) : "",
      ...dayShifts,
      nightShift(near ?? NIGHT.first, shown, link),
      numberForm(shown),
      html("p", { class: "note" }, total),
    );
  }
  const tabs = campaignTabs(own, (campaign) => show({ ...campaign, code }));

  const dialog = openDialog(
    { title: t("menu-title"), kind: "menu", signal },
    html(
      "div",
      { class: "specials" },
      set(link(daily(undefined, { ...CLASSIC, code }), t("order-daily")), {
        class: "button",
        href: `#/stall/daily${queryText({ code })}`,
      }),
      button({}, [icon("sticker"), t("sticker-book")], () => openStickerBook(listed, signal)),
      button({}, [icon("share"), t("stars-keep")], () => openTransferDialog(signal)),
      html("a", { class: "button", href: "#/stall/solve" }, icon("hint"), t("solve-title")),
    ),
    tabs,
    shifts,
  );
  dialog.querySelector(".orders [aria-current]")?.scrollIntoView({ block: "center" });
}

/**
 * The night's orders a page at a time, starting with the page that holds `near`.
 * @param {number} near
 * @param {Campaign} campaign
 * @param {OrderLink} link
 */
function nightShift(near, campaign, link) {
  let first = near - ((near - NIGHT.first) % NIGHT_PAGE);
  const list = html("div", { class: "orders" });
  const earlier = button({ class: "small" }, [t("menu-earlier")], () => turn(-NIGHT_PAGE));
  const later = button({ class: "small" }, [t("menu-later")], () => turn(NIGHT_PAGE));

  /** @param {number} orders */
  function turn(orders) {
    first += orders;
    const last = Math.min(first + NIGHT_PAGE - 1, NIGHT.last);
    list.replaceChildren(...ordersIn({ first, last }, campaign).map((order) => link(order)));
    enable(earlier, first > NIGHT.first);
    enable(later, last < NIGHT.last);
  }
  turn(0);
  const pager = html("div", { class: "pager" }, html("h3", {}, t(NIGHT.name)), earlier, later);
  return html("section", { "data-sky": NIGHT.sky }, pager, list);
}

/** @param {Campaign} campaign */
function numberForm(campaign) {
  const field = numberField(t("menu-number"), { name: "number", max: LAST_NUMBER, required: true });
  const form = html("form", { class: "fields" }, field, html("button", {}, t("menu-go")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go(numbered(Number(new FormData(form).get("number")), campaign).hash);
  });
  return form;
}
