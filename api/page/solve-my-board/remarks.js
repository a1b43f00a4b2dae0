// What Pip says of a board that is being put together.

import { sentences, t } from "../ui/words.js";

import { colorName } from "../water-sort/color-names.js";
import { nameContents, placeValues } from "./cursor.js";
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
    return t("fault-overfull", { cup: overfull + 1, count: layers.length - capacity, capacity });
  }
  const covered = cups.findIndex(({ layers, lock }) => layers.at(-1) === UNKNOWN && !lock);
  if (covered >= 0) {
    return t("fault-hidden-top", { cup: covered + 1 });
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
    const values = { color: colorName(name), count: Math.abs(off) };
    return off === 0 ? [] : t(off < 0 ? "fault-lacks" : "fault-too-many", values);
  });
  const more =
    odd.length > MOST_NAMED ? [t("fault-more", { count: odd.length - MOST_NAMED + 1 })] : [];
  const faults = [...odd.slice(0, MOST_NAMED - more.length), ...more];
  return t(unknown > 0 ? "fault-colors-hidden" : "fault-colors", { count: unknown, faults });
}

/**
 * @param {Draft} draft
 * @param {Place} doubt
 */
export function aboutDoubt(draft, doubt) {
  const contents = nameContents(draft.cups[doubt.cup]?.layers[doubt.layer]);
  const count = doubtsOf(draft).length;
  return sentences(
    count > 1 && t("doubt-count", { count }),
    t(doubt.layer === WHOLE_CUP ? "doubt-cup" : "doubt-layer", { ...placeValues(doubt), contents }),
  );
}

/**
 * @param {Edit} edit
 * @param {boolean} isTyped
 */
export function aboutDraft({ board: draft, isStart }, isTyped) {
  if (isBlank(draft)) {
    return isTyped ? t("editor-blank-text") : t("editor-blank");
  }
  const check = isTyped ? "editor-check-text" : "editor-check";
  return faultOf(draft) ?? t(isStart ? check : "editor-later-board", { count: draft.cups.length });
}
