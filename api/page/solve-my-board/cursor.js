// The place on a draft that the next colour goes to. It is a layer, the first empty place of a
// cup, or a cup's number.

import { t } from "../ui/words.js";
import { colorName } from "../water-sort/color-names.js";
import { doubtsOf, UNKNOWN, WHOLE_CUP } from "./draft.js";

/** @import { Draft, Place } from "./draft.js" */

export const FIRST_PLACE = { cup: 0, layer: 0 };

/** A place as people count, for a message's `$cup` and `$layer`. @param {Place} place */
export const placeValues = ({ cup, layer }) => ({ cup: cup + 1, layer: layer + 1 });

/** What a place holds, for a message's `$contents`. @param {string} [name] */
export const nameContents = (name) =>
  name === undefined ? t("place-empty") : name === UNKNOWN ? t("place-hidden") : colorName(name);

/**
 * @param {Place} one
 * @param {Place} other
 */
export const isSame = (one, other) => one.cup === other.cup && one.layer === other.layer;

/**
 * The nearest place that the cursor can have.
 * @param {Draft} draft
 * @param {Place} place
 */
export function nearest({ cups }, place) {
  const cup = Math.min(place.cup, cups.length - 1);
  const { layers = [], capacity = 1 } = cups[cup] ?? {};
  const highest = layers.length < capacity ? layers.length : layers.length - 1;
  return { cup, layer: Math.max(WHOLE_CUP, Math.min(place.layer, highest)) };
}

/**
 * Where a key takes the cursor, if it is one that moves it.
 * @param {Draft} draft
 * @param {Place} place
 * @param {string} key
 */
export function movedBy({ cups }, { cup, layer }, key) {
  /** @type {Record<string, Place>} */
  const moves = {
    ArrowLeft: { cup: (cup || cups.length) - 1, layer },
    ArrowRight: { cup: (cup + 1) % cups.length, layer },
    ArrowUp: { cup, layer: layer + 1 },
    ArrowDown: { cup, layer: layer - 1 },
    Home: { cup: 0, layer },
    End: { cup: cups.length - 1, layer },
  };
  return moves[key];
}

/**
 * The first empty place from this cup on, if there is one.
 * @param {Draft} draft
 * @param {number} first
 */
export function nextEmpty(draft, first) {
  const cup = draft.cups.findIndex((one, at) => at >= first && one.layers.length < one.capacity);
  return cup < 0 ? undefined : nearest(draft, { cup, layer: Infinity });
}

/**
 * After a doubt is painted the cursor goes to the next doubt, and after an empty place to the next
 * empty one. If there is none it leaves the layers, so that the next colour paints over nothing.
 * @param {Draft} before
 * @param {Draft} after
 * @param {Place} place
 */
export function afterPainting(before, after, place) {
  const { layers = [], doubts = [] } = before.cups[place.cup] ?? {};
  if (doubts.includes(place.layer)) return doubtsOf(after)[0] ?? place;
  if (place.layer < layers.length) return place;
  return nextEmpty(after, place.cup) ?? { cup: place.cup, layer: WHOLE_CUP };
}

/**
 * The layer at the cursor or, as with Backspace in text, the last one before it.
 * @param {Draft} draft
 * @param {Place} cursor
 */
export function layerToErase({ cups }, cursor) {
  const cup = cups.findLastIndex(({ layers }, at) => at <= cursor.cup && layers.length > 0);
  const top = (cups[cup]?.layers.length ?? 0) - 1;
  const isInCup = cup === cursor.cup && cursor.layer !== WHOLE_CUP;
  return cup < 0 ? undefined : { cup, layer: isInCup ? Math.min(cursor.layer, top) : top };
}
