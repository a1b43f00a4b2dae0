// "Solve my board": a level from another game is put together, and then followed step by step.

import { settleOn } from "../routing/history.js";
import { tabStore } from "../storage/stores.js";
import { Latest } from "../ui/latest.js";
import { Editor } from "./editor.js";
import { ADDRESS, linkIn, readLink } from "./link.js";
import { blankWork, loadWork, saveWork } from "./saved.js";
import { Steps } from "./steps.js";

/** @import { Shell } from "../ui/shell.js" */
/** @import { Work } from "./saved.js" */
/**
 * @typedef {object} ViewContext What the two views share.
 * @property {Shell} shell
 * @property {AbortSignal} signal It ends with the view.
 * @property {(work: Work) => void} save
 * @property {(work: Work) => void} open Saves the work, and shows the view that it names.
 */

/**
 * @param {Shell} shell
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export function showSolveMyBoard(shell, query, signal) {
  const views = new Latest(signal);
  const link = linkIn(query);
  shell.element.classList.add("solve-my-board");
  shell.name("Solve my board", "From another game");

  /** @param {Work} work */
  function save(work) {
    saveWork(work);
    if (work.link || location.hash === ADDRESS) return;
    // The board is no longer the one that the address holds.
    settleOn(ADDRESS);
    tabStore.save("address/stall", ADDRESS);
  }

  /** @param {Work} work */
  function show(work) {
    const context = { shell, signal: views.next(), save, open };
    return work.view === "steps" ? new Steps(context, work) : new Editor(context, work);
  }

  /** @param {Work} work */
  function open(work) {
    save(work);
    show(work);
    shell.element.scrollIntoView({ block: "end" });
  }

  const saved = loadWork(link);
  if (saved || !link) return void show(saved ?? blankWork());
  shell.ask(
    signal,
    () => readLink(query, signal),
    ({ work, refusal }) => {
      show({ ...work, link });
      if (refusal) shell.say(refusal, "worried");
    },
  );
}
