// What "Solve my board" keeps. See "What is saved" in docs/screenshots.md.

import { browserStore, fieldsIn } from "../storage/stores.js";
import { MOST_LAYERS, ruleColorsOf } from "../water-sort/rules.js";
import { countLearned, withoutDeductions } from "./answers.js";
import { asSeen, blankDraft, MOST_CUPS, positionOf, puzzleOf } from "./draft.js";
import { migrated } from "./migration.js";
import { isPicture } from "./kept-picture.js";
import { NO_STEPS, replay } from "./walk.js";

/** @import { Draft } from "./draft.js" */
/** @import { Edit } from "./later-board.js" */
/** @import { Typed } from "./text.js" */
/** @import { Walk } from "./walk.js" */
/**
 * @typedef {object} Work Never changed.
 * @property {Draft} draft The level's start, with every layer that has been learned.
 * @property {Walk} walk
 * @property {"board" | "steps"} view
 * @property {Edit} [edit] What has been changed in the editor, until it is solved.
 * @property {string} [picture] The screenshot that the board was read from.
 * @property {Typed} [typed] While the text is shown.
 * @property {string} [link] The query of the address that holds the board, until it is edited.
 */

const OWN = "solve/own";
const LINKED = "solve/link";
const PICTURE = "solve/picture";
const LEVELS = "solve/levels";
const MOST_LEVELS = 8;

/** @returns {Work} */
export const blankWork = () => ({ draft: blankDraft(), walk: NO_STEPS, view: "board" });

/** The saved work of one tab: the player's own board, or their progress with the one in a link. */
export class SavedWork {
  #link;
  /** @type {string | null} What was stored when this tab last loaded or saved. */
  #known = null;

  /** @param {string} [link] */
  constructor(link) {
    this.#link = link;
  }

  get #key() {
    return this.#link ? LINKED : OWN;
  }

  /** @returns {Work | undefined} */
  load() {
    this.#known = browserStore.load(this.#key);
    const work = workIn(this.#known);
    if (!work || work.link !== this.#link) return undefined;
    rememberLevel(work);
    const picture = this.#link ? null : browserStore.load(PICTURE);
    return picture && isPicture(picture) ? { ...work, picture } : work;
  }

  /** Whether another tab has saved newer work on the same board. */
  get isStale() {
    const stored = browserStore.load(this.#key);
    const work = stored === this.#known ? undefined : workIn(stored);
    return work !== undefined && work.link === this.#link;
  }

  /** @param {Work} work */
  save({ picture, ...work }) {
    // A link's board that is edited takes the place of the player's own.
    if (this.#link && !work.link) new SavedWork().load();
    this.#link = work.link;
    this.#known = JSON.stringify(work);
    const isNewPicture = !work.link && (browserStore.load(PICTURE) ?? undefined) !== picture;
    // The picture goes first, since other tabs load both when they hear of the work.
    if (isNewPicture) browserStore.remove(PICTURE);
    if (isNewPicture && picture) browserStore.save(PICTURE, picture);
    browserStore.save(this.#key, this.#known);
    if (work.view === "steps") rememberLevel(work);
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onStale
   */
  watch(signal, onStale) {
    for (const key of [OWN, LINKED]) {
      browserStore.watch(key, signal, () => this.isStale && onStale());
    }
  }
}

/** The latest levels with learned layers, newest first. @returns {Draft[]} */
export function rememberedLevels() {
  const { levels } = browserStore.loadFields(LEVELS);
  return Array.isArray(levels) ? levels.filter((level) => passes(() => isDraft(level))) : [];
}

/** Keeps a level's learned layers for when another board has taken its place. @param {Work} work */
function rememberLevel(work) {
  const { draft } = withoutDeductions(work);
  if (countLearned(draft) === 0 && work.walk.step === 0) return;
  const old = rememberedLevels();
  const others = old.filter((level) => asSeen(level) !== asSeen(draft));
  const levels = [...(countLearned(draft) > 0 ? [draft] : []), ...others].slice(0, MOST_LEVELS);
  if (JSON.stringify(levels) === JSON.stringify(old)) return;
  browserStore.save(LEVELS, JSON.stringify({ levels }));
}

/**
 * @param {string | null} text
 * @returns {Work | undefined} Nothing if it is missing or damaged.
 */
function workIn(text) {
  const fields = fieldsIn(text);
  return passes(() => isWhole(migrated(fields))) ? migrated(fields) : undefined;
}

/** A check of damaged data throws where a part is missing or of another type. @param {() => boolean} check */
function passes(check) {
  try {
    return check();
  } catch {
    return false;
  }
}

/** @param {Work} work */
function isWhole(work) {
  const { draft, walk, edit, typed } = work;
  const changed = walk.moves.flatMap((move) =>
    "cups" in move ? { ...draft, cups: move.cups } : [],
  );
  return (
    [draft, ...changed, ...(edit ? [edit.board] : [])].every(isDraft) &&
    walk.deduced.every(({ cup, layer }) => draft.cups[cup]?.layers[layer]) &&
    replay(work).positions[walk.step] !== undefined &&
    (!typed || typeof typed.text === "string")
  );
}

/** @param {Draft} draft */
function isDraft({ cups, variant, colours }) {
  puzzleOf(positionOf({ cups, variant }));
  const texts = [
    ...cups.flatMap((cup) => cup.layers),
    ...ruleColorsOf({ cups, variant }),
    ...colours.flatMap((one) => [one.name, one.icon]),
  ];
  return (
    cups.length > 0 &&
    cups.length <= MOST_CUPS &&
    texts.every((text) => typeof text === "string") &&
    cups.every(({ layers, capacity, doubts }) => {
      const fits = capacity >= 1 && Math.max(capacity, layers.length) <= MOST_LAYERS;
      return fits && [capacity, ...doubts].every(Number.isInteger);
    })
  );
}
