// A board as text. The service reads it, even while it does not add up.

import { call } from "../service/api.js";
import { onlyRefusal, Refusal } from "../service/failures.js";
import { numberOrText } from "../ui/forms.js";
import { halfWidth } from "../ui/words.js";
import { colorName, withBuiltInNames } from "../water-sort/color-names.js";
import { fetchFlavours } from "../water-sort/palettes.js";
import { usualCapacityOf } from "../water-sort/rules.js";
import { lettersOf } from "./colours.js";
import { draftCup, draftOf, mustAddUp, puzzleOf, tidy } from "./draft.js";
import { linedUp } from "./line-up.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Draft } from "./draft.js" */
/**
 * @typedef {object} Typed
 * @property {string} text
 * @property {boolean} isTopFirst As the player chose.
 * @property {string} [capacity]
 * @property {boolean} [isTurned] Whether the text's empty slots show that it is the other way up.
 * @property {boolean} [isUnread] Whether the board on screen is still that of an earlier text.
 */

/** The mistakes of a text that is only unfinished, by the code of their reason. */
const UNFINISHED = [
  ...["cup_overfull", "extra_layer", "missing_layer", "mislabelled_layer", "uneven_colors"],
  ...["other_capacity", "uneven_total", "too_few_unknown", "unknown_on_top", "unnamed_padding"],
  "no_free_slot",
];

/** Which way up a text is read. @param {Typed} typed */
export const readsTopFirst = ({ isTopFirst, isTurned = false }) => isTopFirst !== isTurned;

/**
 * A text as the service reads best. It tells words from rows of letters by the English names of
 * colours. Layers that are written without gaps, as in "赤青", are named once it has parted them.
 * @param {string} typed
 */
function layoutOf(typed) {
  // A Japanese keyboard types a long vowel mark for the "-" of an empty cup.
  const text = halfWidth(typed).replace(/^ー$/gm, "-");
  return /\p{L}[,; \t]+\p{L}/u.test(text) ? withBuiltInNames(text) : text;
}

/**
 * @param {Draft} old
 * @param {Typed} typed
 * @param {AbortSignal} signal
 */
function parse(old, typed, signal) {
  const json = {
    layout: layoutOf(typed.text),
    order: readsTopFirst(typed) ? "top_first" : undefined,
    capacity: typed.capacity ? numberOrText(typed.capacity) : undefined,
    // A named goal's colours may not be typed yet. This goal asks as little of the totals.
    goal: mustAddUp(old) ? undefined : /** @type {const} */ ("unmixed"),
  };
  const options = { query: { color_names: true }, json, signal };
  return call("ParsedBoard", "water-sort/parse", options).catch(onlyRefusal);
}

/**
 * Has the service read a text.
 * @param {Draft} old The draft that the text replaces.
 * @param {Typed} given
 * @param {AbortSignal} signal
 * @returns {Promise<{ typed: Typed, draft?: Draft, mistake?: string, isUnfinished?: boolean }>}
 *   There is no draft if the service found no cups in the text.
 */
export async function readText(old, given, signal) {
  let typed = { ...given, isTurned: false, isUnread: false };
  const [first, flavours] = await Promise.all([parse(old, typed, signal), fetchFlavours(signal)]);
  let answer = first;
  // Empty slots lie at the top of a cup, so they show which way up it is written.
  if (first instanceof Refusal && first.problem.reason?.code === "gap") {
    const turned = await parse(old, { ...typed, isTurned: true }, signal);
    if (!(turned instanceof Refusal)) [answer, typed] = [turned, { ...typed, isTurned: true }];
  }
  const { reason } = answer instanceof Refusal ? answer.problem : answer;
  if (answer instanceof Refusal)
    return { typed: { ...typed, isUnread: true }, mistake: answer.message };
  const isUnfinished = UNFINISHED.includes(reason?.code ?? "");
  return { typed, draft: retyped(old, answer, flavours), mistake: reason?.text, isUnfinished };
}

/**
 * The draft with its layers as read. Each cup keeps what was special about it.
 * @param {Draft} before
 * @param {Schemas["ParsedBoard"]} board
 * @param {Schemas["Flavour"][]} flavours
 */
function retyped(before, { cups: words, capacities }, flavours) {
  const names = new Map([...new Set(words.flat())].map((word) => [word, withBuiltInNames(word)]));
  const cups = words.map((cup) => cup.map((word) => names.get(word) ?? word));
  const draft = linedUp(before, cups);
  const usual = usualCapacityOf(before);
  // The service knows nothing of heights that were set cup by cup, and would take the tallest for all.
  const keepsHeights = draft?.cups.some((cup) => cup.capacity !== usual);
  const next = cups.map((layers, index) => {
    const [old, read = usual] = [draft?.cups[index], capacities[index]];
    if (!old) return draftCup(read, layers);
    const stays = (/** @type {number} */ at) => layers[at] === old.layers[at];
    const [hidden, doubts] = [old.hidden.filter(stays), old.doubts.filter(stays)];
    return tidy({ ...old, layers, hidden, doubts, capacity: keepsHeights ? old.capacity : read });
  });
  return draftOf(next, before.variant, before.colours, flavours);
}

/**
 * @param {Draft} draft
 * @param {boolean} isTopFirst
 * @param {string} between What stands between cups.
 * @param {(label: string) => string} [spell]
 */
export function textOf({ cups }, isTopFirst, between, spell = String) {
  const labels = cups.flatMap((cup) => cup.layers);
  const comma = labels.every((label) => lettersOf(label).length === 1) ? "" : ", ";
  const lines = cups.map(({ layers }) =>
    (isTopFirst ? layers.toReversed() : layers).map((label) => spell(label)).join(comma),
  );
  return labels.length > 0 ? lines.map((line) => line || "-").join(between) : "";
}

/**
 * @param {Draft} draft
 * @param {boolean} isTopFirst
 * @returns {Typed}
 */
export function typedOf(draft, isTopFirst) {
  const capacity = puzzleOf(draft).capacity ?? 4;
  const text = textOf(draft, isTopFirst, "\n", colorName);
  return { text, isTopFirst, capacity: capacity === 4 ? "" : String(capacity) };
}

/**
 * The same text, read the other way up.
 * @param {Draft} old
 * @param {Typed} typed
 */
export function upsideDown(old, typed) {
  const cups = old.cups.map((cup) => ({ ...cup, layers: cup.layers.toReversed(), hidden: [] }));
  const [draft, isTopFirst] = [{ ...old, cups }, !readsTopFirst(typed)];
  // Empty slots in the text would turn it back, so it is written anew without them.
  const hasRoom = cups.some(({ layers, capacity }) => layers.length % capacity > 0);
  return {
    draft,
    typed: hasRoom && !typed.isUnread ? typedOf(draft, isTopFirst) : { ...typed, isTopFirst },
  };
}
