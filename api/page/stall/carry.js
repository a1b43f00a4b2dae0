// Carries stars to another device as a link, or as a file that holds the link.

import { readAddress } from "../common/address.js";
import { openDialog } from "../common/dialog.js";
import { button, html } from "../common/dom.js";
import { go } from "../common/history.js";
import { allowOnly } from "../common/link.js";
import { savedStars, saveStars, totalOf } from "../common/saved-stars.js";
import { linkBox, linkTo } from "../common/share.js";
import { browserStore } from "../common/storage.js";
import { counted } from "../common/words.js";
import { starsFromQuery, starsToHash } from "./star-link.js";

/** @import { Booth } from "../common/booth.js" */

const FILE_NAME = "pourhouse-stars.txt";
/** More than any browser's storage has room for stars. */
const MOST_BYTES_READ = 2_000_000;

/** @param {AbortSignal} signal */
export function openCarryDialog(signal) {
  const stars = savedStars();
  const dialog = openDialog({ title: "Keep my stars", kind: "carry", signal });
  if (stars.size === 0) {
    dialog.append(html("p", {}, "You have no stars here yet."), ...fileOpener());
    return;
  }
  const hash = starsToHash(stars);
  const href = `data:text/plain,${encodeURIComponent(`${linkTo(hash)}\n`)}`;
  const total = counted(totalOf(stars), "star");
  dialog.append(
    html("p", {}, `Open this link on any device to have your ${total} there too.`),
    linkBox({ text: "My Pourhouse stars", hash }),
    html("p", { class: "note" }, "Keep a copy: Safari forgets a site after a week with no visit."),
    html("a", { class: "button", href, download: FILE_NAME }, "Save them as a file"),
    ...fileOpener(),
  );
}

function fileOpener() {
  const input = html("input", { type: "file", accept: ".txt", hidden: true });
  input.addEventListener("change", async () => {
    const start = input.files?.[0]?.slice(0, MOST_BYTES_READ);
    if (!start) return;
    const text = await start.text().catch(() => "");
    const { query } = readAddress(/#\/stall\/stars\S*/.exec(text)?.[0] ?? "");
    go(`#/stall/stars?${query}`);
  });
  return [button({}, ["Open a file of stars"], () => input.click()), input];
}

/**
 * Asks before adding a link's stars, since a star is never taken away again.
 * @param {Booth} booth
 * @param {URLSearchParams} query
 */
export function showCarriedStars(booth, query) {
  allowOnly(query, ["total", "orders", "carnival", "daily"]);
  const play = { label: "Take an order", press: () => go("#/stall") };
  const carried = starsFromQuery(query);
  booth.name("Your stars", "From a link or a file");
  if (!carried) {
    const why = "That link or file is cut short, or holds no stars. Copy it again, whole.";
    return booth.say(why, "worried", [play]);
  }

  const own = savedStars();
  const better = [...carried].filter(([id, stars]) => stars > (own.get(id) ?? 0));
  const found = `${counted(totalOf(carried), "star")} from ${counted(carried.size, "order")}`;
  if (better.length === 0) return booth.say(`${found}. You have them already.`, "glad", [play]);

  function add() {
    for (const [id, stars] of better) saveStars(id, stars);
    const total = `You now have ${counted(totalOf(savedStars()), "star")}.`;
    if (!browserStore.hasUnsaved) return booth.say(total, "glad", [play]);
    booth.say(`${total} This browser will not save them, so keep the link.`, "worried", [play]);
  }
  booth.say(`${found}! You keep your best for each.`, "glad", [
    { label: "Add them to mine", press: add },
    { ...play, label: "No, thanks" },
  ]);
}
