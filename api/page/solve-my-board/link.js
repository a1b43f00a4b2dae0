// A board in an address: as a layout if that can say all of it, and otherwise as the API's JSON.

import { pick, queryText } from "../routing/address.js";
import { allowOnly, puzzleIn } from "../routing/parameters.js";
import { call } from "../service/api.js";
import { badLink, blamingLink } from "../service/failures.js";
import { t } from "../ui/words.js";
import { fetchFlavours } from "../water-sort/palettes.js";
import { boardOf, pouringName, pouringOf } from "../water-sort/start.js";
import { blankDraft, draftOf, PLAIN_WATER, puzzleOf, tidy } from "./draft.js";
import { readText, textOf } from "./text.js";
import { NO_STEPS } from "./walk.js";

/** @import { Draft } from "./draft.js" */
/** @import { Work } from "./saved.js" */
/** @import { Typed } from "./text.js" */
/** @typedef {{ draft: Draft, typed?: Typed, refusal?: string }} Opened */

export const ADDRESS = "#/stall/solve";

/** @type {("layout" | "order" | "rules" | "capacity")[]} */
const LAYOUT_FIELDS = ["layout", "order", "rules", "capacity"];

/** @param {Draft} draft */
export function linkTo(draft) {
  const puzzle = puzzleOf(draft);
  const { capacity, rules } = puzzle;
  const fitsLayout = Object.keys(puzzle).every((key) =>
    ["cups", "capacity", "rules"].includes(key),
  );
  if (!fitsLayout) return ADDRESS + queryText({ puzzle: JSON.stringify(puzzle) });
  const layout = textOf(draft, false, "/");
  return ADDRESS + queryText({ layout, rules: rules ?? "", capacity: capacity ?? "" });
}

/**
 * The query in the one spelling that its progress is saved under, if it holds a board.
 * @param {URLSearchParams} query
 */
export function linkIn(query) {
  allowOnly(query, [...LAYOUT_FIELDS, "puzzle"]);
  const beside = query.has("puzzle") && LAYOUT_FIELDS.find((name) => query.get(name));
  if (beside) throw badLink(t("link-beside-puzzle", { name: beside }));
  const given = pick(query, [...LAYOUT_FIELDS, "puzzle"]);
  return given.layout || given.puzzle ? queryText(given) : undefined;
}

/**
 * The steps for the board in an address or, if the service refuses it, the board to mend.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<{ work: Work, refusal?: string }>}
 */
export async function readLink(query, signal) {
  const read = query.has("puzzle") ? readPuzzle : readLayout;
  const { draft, typed, refusal } = await read(query, signal);
  return { work: { draft, walk: NO_STEPS, typed, view: refusal ? "board" : "steps" }, refusal };
}

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Opened>}
 */
async function readPuzzle(query, signal) {
  const json = puzzleIn(query);
  const [{ cups, capacities, reason }, flavours] = await Promise.all([
    call("ParsedBoard", "water-sort/parse", { json, signal }).catch((error) => {
      throw blamingLink(error);
    }),
    fetchFlavours(signal),
  ]);
  const board = boardOf({ ...json, capacities }, { cups, capacity: capacities[0] ?? 4 });
  const drafted = board.cups.map((cup) => tidy({ ...cup, doubts: [] }));
  return { draft: draftOf(drafted, board.variant, [], flavours), refusal: reason?.text };
}

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Opened>}
 */
async function readLayout(query, signal) {
  const { layout, order, rules, capacity } = pick(query, LAYOUT_FIELDS);
  const isTopFirst = /^top.first$/i.test(order);
  const typed = { text: layout, isTopFirst, capacity };
  const variant = { ...PLAIN_WATER, ...pouringOf(rules) };
  /** @type {string | undefined} */
  let refusal;
  if (order && !isTopFirst && !/^bottom.first$/i.test(order)) {
    refusal = t("text-unknown-order");
  }
  if (rules && pouringName(variant) === "water" && !/^water$/i.test(rules)) {
    refusal = t("text-unknown-rules");
  }
  const blank = { ...blankDraft(), variant };
  const read = await readText({ ...blank, colours: [] }, typed, signal);
  if (order && read.typed.isTurned) refusal = t("text-against-order");
  return { draft: read.draft ?? blank, typed: read.typed, refusal: read.mistake ?? refusal };
}
