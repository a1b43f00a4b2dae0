// "Solve my board": a level from another game is put together, and then followed step by step.

import { pick, queryText } from "../common/address.js";
import { Failure } from "../common/api.js";
import { settleOn } from "../common/history.js";
import { allowOnly } from "../common/link.js";
import { Latest } from "../common/motion.js";
import { countedFromOne } from "../common/refusals.js";
import { tabStore } from "../common/storage.js";
import { fetchFlavours } from "../stall/palettes.js";
import { PLAIN_WATER } from "./draft.js";
import { Editor } from "./editor.js";
import { blankWork, loadWork, saveWork } from "./saved.js";
import { Steps } from "./steps.js";
import { readByService, readPlainly, retyped } from "./text.js";
import { advised, NO_STEPS } from "./walk.js";

/** @import { Booth } from "../common/booth.js" */
/** @import { Work } from "./saved.js" */
/**
 * @typedef {object} Desk What the two views share.
 * @property {Booth} booth
 * @property {AbortSignal} signal It ends with the view.
 * @property {(work: Work) => void} save
 * @property {(work: Work) => void} open Saves the work, and shows the view that it names.
 */

const ADDRESS = "#/stall/solve";

/**
 * @param {Booth} booth
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export function showSolver(booth, query, signal) {
  allowOnly(query, ["layout", "order", "rules", "capacity"]);
  const views = new Latest(signal);
  const given = pick(query, ["layout", "order", "rules", "capacity"]);
  const link = given.layout ? queryText(given) : undefined;
  booth.element.classList.add("solver");
  booth.name("Solve my board", "From another game");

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
    const desk = { booth, signal: views.next(), save, open };
    return work.view === "steps" ? new Steps(desk, work) : new Editor(desk, work);
  }

  /** @param {Work} work */
  function open(work) {
    save(work);
    show(work);
    booth.element.scrollIntoView({ block: "end" });
  }

  const saved = loadWork(link);
  if (saved || !link) return void show(saved ?? blankWork());
  booth.ask(
    signal,
    () => readLink(given, signal),
    ({ work, refusal }) => {
      show({ ...work, link });
      if (refusal) booth.say(refusal, "worried");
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
  const flavours = fetchFlavours(signal);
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
  const advice = await readByService(typed, signal, movesBalls ? "ball" : "").catch((error) => {
    if (!(error instanceof Failure && error.detail)) throw error;
    refusal = countedFromOne(error.message);
  });
  const nothing = { cups: [], colours: [], variant: { ...PLAIN_WATER, movesBalls } };
  const draft = retyped(nothing, advice ?? readPlainly(typed), await flavours);
  const start = { draft, walk: NO_STEPS };
  // A deduced colour has the service's name for it, which the draft may have changed.
  const progress = advice?.moves && advice.deduced.length === 0 ? advised(start, advice) : start;
  return { work: { ...progress, typed, view: refusal ? "board" : "steps" }, refusal };
}
