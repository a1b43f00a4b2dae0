// A board as text. The page reads the plain forms itself, so that a board shows while it is typed
// and before it adds up. Once the service takes the text, its reading stands.

import { call, Failure } from "../common/api.js";
import { numberOrText } from "../common/forms.js";
import { countedFromOne } from "../common/refusals.js";
import { fetchFlavours } from "../stall/palettes.js";
import { isColourWord, lettersOf } from "./colours.js";
import { blankDraft, draftCup, draftOf, MOST_CUPS, MOST_LAYERS, puzzleOf, tidy } from "./draft.js";

/** @import { Schemas } from "../common/api.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {{ text: string, isTopFirst: boolean, capacity?: string }} Typed */
/** @typedef {{ cups: string[][], capacities: number[] }} Reading */

const NO_BOARD = /\bline \d|header|too many|too long|several boards|their padding|JSON|Unity/i;
const SHADED = /\b(light|dark|pale|deep|bright|hot|sky|baby|royal|neon|medium) +([a-z]+)/gi;
/** Holds "light blue" together where spaces part the layers. */
const JOINER = "\u00b7";

/** @param {string} text */
const joined = (text) =>
  text.replace(SHADED, (both, shade, word) => (isColourWord(word) ? shade + JOINER + word : both));

/** @param {string} label */
const parted = (label) => label.replace(/(?<=[a-z]{3})\u00b7(?=[a-z]{3})/gi, " ");

/**
 * @param {Typed} typed
 * @returns {Reading}
 */
export function readPlainly({ text, isTopFirst, capacity }) {
  const bare = joined(text)
    .replace(/^\s*(#\s|\/\/|```).*$/gm, "")
    .replace(/^\s*([a-z]+ ?)?\d+:/gim, " ")
    .replace(/[[({]\s*[\])}]/g, "-")
    .replace(/[\])}],?/g, "\n")
    .replace(/[[({"']/g, "");
  const between = /[/;|\n]/.test(bare) || /,|[a-z]{3} [a-z]{3}/.test(bare) ? /[/;|\n]/ : /\s+/;
  const pieces = bare.split(between).map((piece) => piece.trim());
  const cups = pieces.filter(Boolean).slice(0, MOST_CUPS);
  const isInWords = cups.some((cup) => /[\s,]/.test(cup) || isColourWord(parted(cup)));
  const labelsOf = (/** @type {string} */ cup) =>
    isInWords ? cup.split(cup.includes(",") ? "," : /\s+/) : lettersOf(cup);
  const spellings = new Map();
  const layers = cups.map((cup) => {
    const labels = labelsOf(cup).map((label) => parted(label.trim()).slice(0, 64));
    const filled = labels.filter((label) => /[^-_.]/.test(label)).slice(0, MOST_LAYERS);
    // A phone's keyboard starts each line with a capital.
    const spelled = filled.map((label) => {
      const key = isInWords ? label.toLowerCase() : label;
      return spellings.get(key) ?? spellings.set(key, label).get(key);
    });
    return isTopFirst ? spelled.reverse() : spelled;
  });
  const height = Math.min(Math.floor(Number(capacity)) || 4, MOST_LAYERS);
  const tallest = Math.max(2, height, ...layers.map((cup) => cup.length));
  return { cups: layers, capacities: layers.map(() => tallest) };
}

/**
 * The service's advice on the text, which also has the board as it was read.
 * @param {Typed} typed
 * @param {AbortSignal} signal
 * @param {string} [rules]
 */
export async function readByService({ text, isTopFirst, capacity }, signal, rules = "") {
  const json = {
    layout: joined(text),
    order: isTopFirst ? "top_first" : undefined,
    rules: rules || undefined,
    capacity: capacity ? numberOrText(capacity) : undefined,
  };
  const advice = await call("Advice", "water-sort/advise", { json, signal });
  return { ...advice, cups: advice.cups.map((cup) => cup.map(parted)) };
}

/**
 * The draft once typing has rested. Its counts tell of a board that does not add up yet, so the
 * service is quoted only on text that is no board.
 * @param {Draft} draft As read plainly.
 * @param {Typed} typed
 * @param {AbortSignal} signal
 */
export async function readTyping(draft, typed, signal) {
  const mayBeFruit = draft.colours.some(({ name }) => name.length > 2 && !isColourWord(name));
  const flavours = mayBeFruit ? fetchFlavours(signal) : [];
  try {
    return { draft: retyped(draft, await readByService(typed, signal), await flavours) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const isNoBoard = NO_BOARD.test(error.detail ?? "");
    const complaint = isNoBoard ? countedFromOne(error.message) : undefined;
    return { draft: retyped(draft, readPlainly(typed), await flavours), complaint };
  }
}

/**
 * The draft with its layers as read. Each cup keeps what was special about it.
 * @param {Draft} draft
 * @param {Reading} reading
 * @param {Schemas["Flavour"][]} [flavours]
 */
export function retyped(draft, { cups, capacities }, flavours) {
  if (cups.length === 0) return { ...blankDraft(), variant: draft.variant };
  const isSameCups = cups.length === draft.cups.length;
  const keepsHeights = isSameCups && new Set(draft.cups.map((cup) => cup.capacity)).size > 1;
  const next = cups.map((layers, index) => {
    const [old, capacity = 4] = [draft.cups[index], capacities[index]];
    if (!old || !isSameCups) return draftCup(capacity, layers);
    const height = keepsHeights ? Math.max(old.capacity, layers.length) : capacity;
    return tidy({ ...old, layers, capacity: height });
  });
  return draftOf(next, draft.variant, draft.colours, flavours);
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
