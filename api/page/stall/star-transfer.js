// Carries stars to another device as a link, or as a file that holds the link.

import { readAddress } from "../routing/address.js";
import { go } from "../routing/history.js";
import { allowOnly } from "../routing/parameters.js";
import { savedStars, saveStars, totalOf } from "../storage/saved-stars.js";
import { browserStore } from "../storage/stores.js";
import { openDialog } from "../ui/dialog.js";
import { button, html } from "../ui/dom.js";
import { linkBox, linkTo } from "../ui/share.js";
import { counted } from "../ui/words.js";
import { starsFromQuery, starsToHash } from "./star-link.js";

/** @import { Shell } from "../ui/shell.js" */

const FILE_NAME = "pourhouse-stars.txt";
/** The size of the largest file to read. No browser's storage holds that many stars. */
const MOST_BYTES_READ = 2_000_000;

/** @param {AbortSignal} signal */
export function openTransferDialog(signal) {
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
 * @param {Shell} shell
 * @param {URLSearchParams} query
 */
export function showTransferredStars(shell, query) {
  allowOnly(query, ["total", "orders", "carnival", "daily"]);
  const play = { label: "Take an order", press: () => go("#/stall") };
  const carried = starsFromQuery(query);
  shell.name("Your stars", "From a link or a file");
  if (!carried) {
    const why = "That link or file is cut short, or holds no stars. Copy it again, whole.";
    return shell.say(why, "worried", [play]);
  }

  const own = savedStars();
  const better = [...carried].filter(([id, stars]) => stars > (own.get(id) ?? 0));
  const found = `${counted(totalOf(carried), "star")} from ${counted(carried.size, "order")}`;
  if (better.length === 0) return shell.say(`${found}. You have them already.`, "glad", [play]);

  function add() {
    for (const [id, stars] of better) saveStars(id, stars);
    const total = `You now have ${counted(totalOf(savedStars()), "star")}.`;
    if (!browserStore.hasUnsaved) return shell.say(total, "glad", [play]);
    shell.say(`${total} This browser will not save them, so keep the link.`, "worried", [play]);
  }
  shell.say(`${found}! You keep your best for each.`, "glad", [
    { label: "Add them to mine", press: add },
    { ...play, label: "No, thanks" },
  ]);
}
