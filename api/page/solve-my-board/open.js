// "Solve my board": a level from another game is put together, and then followed step by step.

import { pick, queryText } from "../routing/address.js";
import { settleOn } from "../routing/history.js";
import { allowOnly } from "../routing/parameters.js";
import { tabStore } from "../storage/stores.js";
import { Latest } from "../ui/latest.js";
import { blankDraft, PLAIN_WATER } from "./draft.js";
import { Editor } from "./editor.js";
import { blankWork, loadWork, saveWork } from "./saved.js";
import { Steps } from "./steps.js";
import { readText } from "./text.js";
import { NO_STEPS } from "./walk.js";

/** @import { Shell } from "../ui/shell.js" */
/** @import { Work } from "./saved.js" */
/**
 * @typedef {object} ViewContext What the two views share.
 * @property {Shell} shell
 * @property {AbortSignal} signal It ends with the view.
 * @property {(work: Work) => void} save
 * @property {(work: Work) => void} open Saves the work, and shows the view that it names.
 */

const ADDRESS = "#/stall/solve";

/**
 * @param {Shell} shell
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export function showSolveMyBoard(shell, query, signal) {
  allowOnly(query, ["layout", "order", "rules", "capacity"]);
  const views = new Latest(signal);
  const given = pick(query, ["layout", "order", "rules", "capacity"]);
  const link = given.layout ? queryText(given) : undefined;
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
    () => readLink(given, signal),
    ({ work, refusal }) => {
      show({ ...work, link });
      if (refusal) shell.say(refusal, "worried");
    },
  );
}

/**
 * The steps for the board in an address or, if the service refuses it, the board to mend.
 * @param {Record<"layout" | "order" | "rules" | "capacity", string>} given
 * @param {AbortSignal} signal
 * @returns {Promise<{ work: Work, refusal?: string }>}
 */
async function readLink({ layout, order, rules, capacity }, signal) {
  const [isTopFirst, movesBalls] = [/^top.first$/i.test(order), /^ball$/i.test(rules)];
  const typed = { text: layout, isTopFirst, capacity };
  /** @type {string | undefined} */
  let refusal;
  if (order && !isTopFirst && !/^bottom.first$/i.test(order)) {
    refusal = "I cannot tell from this link which way up its cups are. Check the board.";
  }
  if (rules && !movesBalls && !/^water$/i.test(rules)) {
    refusal = "I cannot tell from this link whether it is water or balls. Choose under Set up.";
  }
  const variant = { ...PLAIN_WATER, movesBalls };
  const read = await readText({ cups: [], colours: [], variant }, typed, signal);
  refusal = read.mistake ?? refusal;
  const draft = read.draft ?? { ...blankDraft(), variant };
  return { work: { draft, walk: NO_STEPS, typed, view: refusal ? "board" : "steps" }, refusal };
}
