// A board as text. The service reads it, even while it does not add up.

import { call } from "../service/api.js";
import { onlyRefusal, Refusal } from "../service/failures.js";
import { numberOrText } from "../ui/forms.js";
import { fetchFlavours } from "../water-sort/palettes.js";
import { lettersOf } from "./colours.js";
import { draftCup, draftOf, isBlank, mustAddUp, puzzleOf, tidy, withCupsShifted } from "./draft.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Draft, DraftCup } from "./draft.js" */
/** @typedef {{ text: string, isTopFirst: boolean, capacity?: string }} Typed */

/** The mistakes of a text that is only unfinished, by the code of their reason. */
const UNFINISHED = [
  ...["cup_overfull", "extra_layer", "missing_layer", "mislabelled_layer", "uneven_colors"],
  ...["other_capacity", "uneven_total", "too_few_unknown", "unknown_on_top", "unnamed_padding"],
  ...["no_cups", "no_free_slot", "stray_separator"],
];

/**
 * Has the service read a text.
 * @param {Draft} old The draft that the text replaces.
 * @param {Typed} typed
 * @param {AbortSignal} signal
 * @returns {Promise<{ draft?: Draft, mistake?: string, isUnfinished?: boolean }>} There is no
 *   draft if the service found no cups in the text.
 */
export async function readText(old, { text, isTopFirst, capacity }, signal) {
  const json = {
    layout: text,
    order: isTopFirst ? "top_first" : undefined,
    capacity: capacity ? numberOrText(capacity) : undefined,
    // A named goal's colours may not be typed yet. This goal asks as little of the totals.
    goal: mustAddUp(old) ? undefined : /** @type {const} */ ("unmixed"),
  };
  const options = { query: { color_names: true }, json, signal };
  const [answer, flavours] = await Promise.all([
    call("ParsedBoard", "water-sort/parse", options).catch(onlyRefusal),
    fetchFlavours(signal),
  ]);
  const { reason } = answer instanceof Refusal ? answer.problem : answer;
  const isUnfinished = UNFINISHED.includes(reason?.code ?? "");
  if (answer instanceof Refusal) return { mistake: answer.message, isUnfinished };
  return { draft: retyped(old, answer, flavours), mistake: reason?.text, isUnfinished };
}

/**
 * The draft with its layers as read. Each cup keeps what was special about it.
 * @param {Draft} before
 * @param {Schemas["ParsedBoard"]} board
 * @param {Schemas["Flavour"][]} flavours
 */
function retyped(before, { cups, capacities }, flavours) {
  const draft = linedUp(before, cups);
  // A link may give a capacity that its cups overfill, and none of their layers should be lost.
  const tallest = Math.max(...cups.map((layers) => layers.length));
  const isSameCups = cups.length === draft.cups.length;
  const keepsHeights = isSameCups && new Set(draft.cups.map((cup) => cup.capacity)).size > 1;
  const next = cups.map((layers, index) => {
    const [old, capacity] = [draft.cups[index], Math.max(capacities[index] ?? 0, tallest)];
    if (!old || !isSameCups) return draftCup(capacity, layers);
    const height = keepsHeights ? Math.max(old.capacity, layers.length) : capacity;
    return tidy({ ...old, layers, capacity: height });
  });
  return draftOf(next, draft.variant, draft.colours, flavours);
}

/**
 * The draft with a cup for each line that was added to its text, and without those of the lines
 * that were taken out. If more than one other line differs too, the text is another board, and the
 * draft stays as it is.
 * @param {Draft} draft
 * @param {string[][]} lines
 */
function linedUp(draft, lines) {
  /** @type {(cup: DraftCup, at: number) => boolean} */
  const differs = (cup, at) => JSON.stringify(cup.layers) !== JSON.stringify(lines[at]);
  const added = lines.length - draft.cups.length;
  const first = draft.cups.findIndex(differs);
  const index = first < 0 ? draft.cups.length : first;
  let shifted = draft;
  for (let count = 0; count < Math.abs(added); count++) {
    shifted = withCupsShifted(shifted, index, added > 0 ? "insert" : "remove");
  }
  const isSameBoard = shifted.cups.filter(differs).length <= 1 + Math.max(0, added);
  return isSameBoard && !isBlank(draft) ? shifted : draft;
}

/**
 * @param {Draft} draft
 * @param {boolean} isTopFirst
 * @param {string} [between] What stands between cups.
 */
export function textOf({ cups }, isTopFirst, between = "\n") {
  const labels = cups.flatMap((cup) => cup.layers);
  const comma = labels.every((label) => lettersOf(label).length === 1) ? "" : ", ";
  const lines = cups.map(({ layers }) => (isTopFirst ? layers.toReversed() : layers).join(comma));
  return labels.length > 0 ? lines.map((line) => line || "-").join(between) : "";
}

/**
 * @param {Draft} draft
 * @param {boolean} isTopFirst
 * @returns {Typed}
 */
export function typedOf(draft, isTopFirst) {
  const capacity = puzzleOf(draft).capacity ?? 4;
  const text = textOf(draft, isTopFirst);
  return { text, isTopFirst, capacity: capacity === 4 ? "" : String(capacity) };
}

/** The same text, read the other way up. @param {{ draft: Draft, typed?: Typed }} work */
export function upsideDown({ draft, typed }) {
  const cups = draft.cups.map((cup) => ({ ...cup, layers: cup.layers.toReversed(), hidden: [] }));
  return { draft: { ...draft, cups }, typed: typed && { ...typed, isTopFirst: !typed.isTopFirst } };
}
