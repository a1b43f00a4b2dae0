// The work while it is in the editor. Each change is saved, and can be taken back.

import { Latest } from "../ui/latest.js";
import { countLearned } from "./answers.js";
import { FIRST_PLACE } from "./cursor.js";
import { doubtsOf } from "./draft.js";
import { editOf } from "./later-board.js";
import { readsTopFirst, typedOf } from "./text.js";

/** @import { Draft, Place } from "./draft.js" */
/** @import { ViewContext } from "./open.js" */
/** @import { Resumed } from "./recognition.js" */
/** @import { Work } from "./saved.js" */
/** @import { Typed } from "./text.js" */

export class EditedWork {
  /** @type {Work} */
  work;
  /** @type {Draft | undefined} The board as it was before the present run of typing. */
  beforeTyping;
  /** Ends a request whose answer would be about a board that has changed since. */
  requests;
  /** @type {Work[]} */
  #earlier = [];
  #save;
  #onChange;

  /**
   * @param {ViewContext} context
   * @param {Work} work
   * @param {(cursor?: Place) => void} onChange
   */
  constructor({ save, signal }, work, onChange) {
    this.work = work;
    this.requests = new Latest(signal);
    this.#save = save;
    this.#onChange = onChange;
    // The steps have moved on from the text, or learned layers that it lacks.
    if (work.typed && !work.edit && (work.walk.step > 0 || countLearned(work.draft) > 0)) {
      this.work = { ...work, typed: typedOf(this.board, readsTopFirst(work.typed)) };
    }
  }

  get edit() {
    return this.work.edit ?? editOf(this.work);
  }

  get board() {
    return this.edit.board;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * Sets the board, and writes its text anew.
   * @param {Draft} board
   * @param {Place} [cursor]
   */
  setBoard(board, cursor) {
    const typed = this.work.typed && typedOf(board, readsTopFirst(this.work.typed));
    this.change({ edit: { ...this.edit, board }, typed }, cursor);
  }

  /**
   * Sets the text. A run of typing is undone as one change.
   * @param {Typed} typed
   * @param {Draft} board What to show until the text has been read.
   */
  type(typed, board) {
    if (!this.beforeTyping) this.#earlier.push(this.work);
    this.beforeTyping ??= this.board;
    this.amend({ typed, edit: { ...this.edit, board }, link: undefined });
  }

  /**
   * @param {Resumed} level
   * @param {Pick<Work, "picture" | "typed">} [source]
   */
  startLevel({ draft, walk, edit }, { picture, typed } = {}) {
    const cursor = doubtsOf(edit?.board ?? draft)[0] ?? FIRST_PLACE;
    this.change({ draft, walk, edit, picture, typed }, cursor);
  }

  /**
   * Any change makes the board the player's own.
   * @param {Partial<Work>} part
   * @param {Place} [cursor]
   */
  change(part, cursor) {
    this.#earlier.push(this.work);
    this.beforeTyping = undefined;
    this.amend({ ...part, link: undefined }, cursor);
  }

  /**
   * A change that is no step of its own for Undo.
   * @param {Partial<Work>} part
   * @param {Place} [cursor]
   */
  amend(part, cursor) {
    this.#adopt({ ...this.work, ...part }, cursor);
  }

  undo() {
    const work = this.#earlier.pop();
    this.beforeTyping = undefined;
    if (work) this.#adopt({ ...work, link: undefined });
  }

  /**
   * @param {Work} work
   * @param {Place} [cursor]
   */
  #adopt(work, cursor) {
    this.requests.next();
    this.work = work;
    if (this.#save(work)) this.#onChange(cursor);
  }
}
