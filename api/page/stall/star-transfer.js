// Carries stars to another device as a link, or as a file that holds the link.

import { readAddress } from "../routing/address.js";
import { go } from "../routing/history.js";
import { allowOnly } from "../routing/parameters.js";
import { savedStars, saveStars, totalOf } from "../storage/saved-stars.js";
import { browserStore } from "../storage/stores.js";
import { openDialog } from "../ui/dialog.js";
import { button, html } from "../ui/dom.js";
import { linkBox, linkTo } from "../ui/share.js";
import { sentences, t } from "../ui/words.js";
import { starsFromQuery, starsToHash } from "./star-link.js";

/** @import { Shell } from "../ui/shell.js" */

const FILE_NAME = "pourhouse-stars.txt";
/** The size of the largest file to read. No browser's storage holds that many stars. */
const MOST_BYTES_READ = 2_000_000;

/** @param {AbortSignal} signal */
export function openTransferDialog(signal) {
  const stars = savedStars();
  const dialog = openDialog({ title: t("stars-keep"), kind: "carry", signal });
  if (stars.size === 0) {
    dialog.append(html("p", {}, t("stars-none")), ...fileOpener());
    return;
  }
  const hash = starsToHash(stars);
  const href = `data:text/plain,${encodeURIComponent(`${linkTo(hash)}\n`)}`;

  dialog.append(
    html("p", {}, t("stars-link", { stars: totalOf(stars) })),
    linkBox({ text: t("stars-share-text"), hash }),
    html("p", { class: "note" }, t("stars-safari")),
    html("a", { class: "button", href, download: FILE_NAME }, t("stars-save-file")),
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
  return [button({}, [t("stars-open-file")], () => input.click()), input];
}

/**
 * Asks before adding a link's stars, since a star is never taken away again.
 * @param {Shell} shell
 * @param {URLSearchParams} query
 */
export function showTransferredStars(shell, query) {
  allowOnly(query, ["total", "orders", "carnival", "daily"]);
  const play = { label: t("take-an-order"), press: () => go("#/stall") };
  const carried = starsFromQuery(query);
  shell.name(t("stars-title"), t("stars-subtitle"));
  if (!carried) {
    const why = t("stars-damaged");
    return shell.say(why, "worried", [play]);
  }

  const own = savedStars();
  const better = [...carried].filter(([id, stars]) => stars > (own.get(id) ?? 0));
  const found = { stars: totalOf(carried), orders: carried.size };
  if (better.length === 0) return shell.say(t("stars-known", found), "glad", [play]);

  function add() {
    for (const [id, stars] of better) saveStars(id, stars);
    const total = t("stars-added", { stars: totalOf(savedStars()) });
    if (!browserStore.hasUnsaved) return shell.say(total, "glad", [play]);
    shell.say(sentences(total, t("stars-unsaved")), "worried", [play]);
  }
  shell.say(t("stars-found", found), "glad", [
    { label: t("stars-add"), press: add },
    { ...play, label: t("stars-decline") },
  ]);
}
