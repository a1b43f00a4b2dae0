// "Solve my board": a level from another game is put together, and then followed step by step.

import { readAddress } from "../routing/address.js";
import { settleOn } from "../routing/history.js";
import { tabStore } from "../storage/stores.js";
import { ignoreDoubleTaps } from "../ui/double-taps.js";
import { Latest } from "../ui/latest.js";
import { Shell } from "../ui/shell.js";
import { t } from "../ui/words.js";
import { Editor } from "./editor.js";
import { ADDRESS, linkIn, readLink } from "./link.js";
import { blankWork, SavedWork } from "./saved.js";
import { Steps } from "./steps.js";

/** @import { Remark } from "../ui/shell.js" */
/** @import { Work } from "./saved.js" */
/**
 * @typedef {object} ViewContext What the two views share.
 * @property {Shell} shell
 * @property {AbortSignal} signal It ends with the view.
 * @property {boolean} isFollowing Whether the view shows what another tab has just done.
 * @property {(work: Work) => boolean} save False if another tab had newer work, which is then shown.
 * @property {(work: Work, remark?: Remark) => void} open Saves the work, and shows the view that it names.
 */

/** @type {import("../routing/sections.js").Section} */
export function showSolveMyBoard({ query }, signal) {
  const [shell, views, link] = [new Shell("morning"), new Latest(signal), linkIn(query)];
  const saved = new SavedWork(link);
  shell.element.classList.add("solve-my-board");
  shell.name(t("solve-title"), t("solve-subtitle"));
  ignoreDoubleTaps(shell.element, ".tools .primary, .offers button", signal);

  /** @param {Work} work */
  function save(work) {
    // A tab that slept may not have heard of the other's work, and must not save over it.
    if (saved.isStale) return (catchUp(), false);
    saved.save(work);
    if (work.link || !linkIn(readAddress(location.hash).query)) return true;
    // The board is no longer the one that the address holds.
    settleOn(ADDRESS);
    tabStore.save("address/solve", ADDRESS);
    return true;
  }

  /**
   * @param {Work} work
   * @param {Remark} [remark]
   */
  function show(work, remark, isFollowing = false) {
    const context = { shell, signal: views.next(), isFollowing, save, open };
    new (work.view === "steps" ? Steps : Editor)(context, work);
    if (remark) shell.say(...remark);
  }

  /** @type {ViewContext["open"]} */
  function open(work, remark) {
    if (!save(work)) return;
    scrollTo(0, 0);
    show(work, remark);
  }

  function catchUp() {
    show(saved.load() ?? blankWork(), undefined, true);
    shell.prefix(t("solve-caught-up"));
  }

  const work = saved.load();
  saved.watch(signal, catchUp);
  if (work || !link) show(work ?? blankWork());
  else {
    shell.ask(
      signal,
      () => readLink(query, signal),
      (read) => show({ ...read.work, link }, read.refusal ? [read.refusal, "worried"] : undefined),
    );
  }
  return [shell.element];
}
