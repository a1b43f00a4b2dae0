// What Pip says of a board that is being put together.

import { capitalised, counted, listed } from "../ui/words.js";
import { inWords } from "./colour-picker.js";
import { namePlace } from "./cursor.js";
import { countColour, doubtsOf, isBlank, mustAddUp, UNKNOWN, WHOLE_CUP } from "./draft.js";

/** @import { Draft, Place } from "./draft.js" */
/** @import { Edit } from "./later-board.js" */

const MOST_NAMED = 3;

/**
 * What keeps the board from being solved, as far as the page can tell by itself.
 * @param {Draft} draft
 */
export function faultOf(draft) {
  const { cups } = draft;
  const overfull = cups.findIndex(({ layers, capacity }) => layers.length > capacity);
  const { layers = [], capacity = 0 } = cups[overfull] ?? {};
  if (overfull >= 0) {
    const extra = layers.length - capacity;
    const excess = extra === 1 ? "one layer" : counted(extra, "layer");
    return `Cup ${overfull + 1} has ${excess} too many: it holds ${capacity}. If it holds more, tap its number.`;
  }
  const covered = cups.findIndex(({ layers, lock }) => layers.at(-1) === UNKNOWN && !lock);
  if (covered >= 0) {
    return `Cup ${covered + 1} has ? on top. Paint its top layer, or tap its number to lock it.`;
  }
  return colourFault(draft);
}

/** Which colours cannot fill whole cups, if they must. @param {Draft} draft */
export function colourFault(draft) {
  const { cups, colours } = draft;
  if (!mustAddUp(draft)) return undefined;
  const unknown = cups.flatMap((cup) => cup.layers).filter((name) => name === UNKNOWN).length;
  const lacking = colours.reduce((sum, { name }) => sum + countColour(draft, name).lacks, 0);
  if (lacking <= unknown) return undefined;
  const odd = colours.flatMap(({ name }) => {
    const { off } = countColour(draft, name);
    return off === 0 ? [] : [`${name} ${inWords(off)}`];
  });
  const more = odd.length > MOST_NAMED ? [`${odd.length - MOST_NAMED + 1} more are off`] : [];
  const named = [...odd.slice(0, MOST_NAMED - more.length), ...more];
  const lead =
    unknown > 0 ? `With ${unknown} hidden, the colours cannot all` : "The colours do not all";
  return `${lead} fill their cups: ${listed(named)}.`;
}

/**
 * @param {Draft} draft
 * @param {Place} doubt
 */
export function aboutDoubt(draft, doubt) {
  const name = draft.cups[doubt.cup]?.layers[doubt.layer] ?? "empty";
  const count = doubtsOf(draft).length;
  const lead = count > 1 ? `${counted(count, "place")} to check. ` : "";
  return doubt.layer === WHOLE_CUP
    ? `${lead}Is cup ${doubt.cup + 1} right, with none missing beside it? Its number sets it up.`
    : `${lead}${namePlace(doubt)}: is it ${name === UNKNOWN ? "hidden" : name}? If not, tap its colour.`;
}

/**
 * @param {Edit} edit
 * @param {boolean} isTyped
 */
export function aboutDraft({ board: draft, isStart }, isTyped) {
  if (isBlank(draft)) {
    return isTyped
      ? "Type or paste the cups, and I will draw them as you go."
      : "Give me a screenshot of your level. Or tap the colours to fill each cup from the bottom.";
  }
  const size = capitalised(counted(draft.cups.length, "cup"));
  const check = isTyped
    ? "Are they the right way up? If not, press Flip."
    : "Tap any layer to change it.";
  const later = "This is the board as it is now. Change what differs, or give me a new screenshot.";
  return faultOf(draft) ?? (isStart ? `${size}. ${check}` : later);
}
