// What a new screenshot or a pasted text does to the work, and what Pip says of that.

import { t } from "../ui/words.js";
import { pouringName, pouringOf } from "../water-sort/start.js";
import { countLearned } from "./answers.js";
import { blankDraft, isBlank, PLAIN_WATER } from "./draft.js";
import { asLaterBoard, recognised } from "./recognition.js";
import { rememberedLevels } from "./saved.js";
import { NO_STEPS } from "./walk.js";

/** @import { Draft } from "./draft.js" */
/** @import { Resumed } from "./recognition.js" */
/** @import { Work } from "./saved.js" */
/**
 * @typedef {object} Arrival
 * @property {Resumed} level
 * @property {string} [note] What became of the old level.
 * @property {{ label: string, level: Resumed }} [otherwise] If the page has guessed wrong.
 */

/** An empty board of the same game: how it pours, but nothing of one level. @param {Draft} old */
export function blankLike({ variant }) {
  const { endsUnmixed } = variant;
  const pouring = pouringOf(pouringName(variant));
  return { ...blankDraft(), variant: { ...PLAIN_WATER, ...pouring, endsUnmixed } };
}

/** @param {Draft} old */
export function aboutReplacing(old) {
  const learned = countLearned(old);
  return learned > 0 ? t("level-new", { count: learned }) : undefined;
}

/**
 * @param {Draft} read
 * @param {Work} work
 * @returns {Arrival}
 */
export function arrivalOf(read, work) {
  const old = work.edit?.isStart && !isBlank(work.edit.board) ? work.edit.board : work.draft;
  const { movesBalls } = read.variant;
  const variant = movesBalls === old.variant.movesBalls ? blankLike(old).variant : read.variant;
  const fresh = { draft: { ...read, variant }, walk: NO_STEPS };

  // A board that was never solved has nothing to keep, and may be an earlier misreading.
  const isBegun = work.walk.moves.length > 0 || countLearned(work.draft) > 0;
  const levels = rememberedLevels().map((draft) => ({ draft, walk: NO_STEPS }));
  const level = [...(isBegun ? [work] : []), ...levels]
    .map((progress) => recognised(read, progress))
    .find(Boolean);
  if (level) {
    const otherwise = { label: t("level-another"), level: fresh };
    return { level, note: t("level-known", { count: countLearned(level.draft) }), otherwise };
  }
  const note = aboutReplacing(work.draft);
  const same = note && asLaterBoard(read, work);
  return {
    level: fresh,
    note,
    ...(same && { otherwise: { label: t("level-same"), level: same } }),
  };
}
