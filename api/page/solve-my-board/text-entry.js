// Keeps the board in the editor in step with what is typed or pasted.

import { pause } from "../ui/motion.js";
import { t } from "../ui/words.js";
import { emptied } from "./draft.js";
import { aboutReplacing, blankLike } from "./new-board.js";
import { readText, typedOf, upsideDown } from "./text.js";
import { NO_STEPS } from "./walk.js";

/** @import { Shell } from "../ui/shell.js" */
/** @import { EditedWork } from "./edited-work.js" */
/** @import { Typed } from "./text.js" */

/** How long typing must rest before the service is asked to read it. */
const TYPING_MS = 100;

export class TextEntry {
  #shell;
  #edited;
  /** Settles when the service has read the latest text, or failed to. */
  #reading = Promise.resolve();

  /**
   * @param {Shell} shell
   * @param {EditedWork} edited
   */
  constructor(shell, edited) {
    this.#shell = shell;
    this.#edited = edited;
  }

  /** Shows or hides the text. */
  async toggle() {
    await this.#reading;
    const { work, board } = this.#edited;
    this.#edited.amend({ typed: work.typed ? undefined : typedOf(board, false) });
  }

  /** @param {string} text */
  type(text) {
    const { work, board } = this.#edited;
    const typed = { isTopFirst: false, ...work.typed, text, isUnread: text.trim() !== "" };
    this.#edited.type(typed, typed.isUnread ? board : emptied(board));
    if (typed.isUnread) this.#reading = this.#read(typed, TYPING_MS);
  }

  /** Starts a new board of the same game. @param {string} text */
  paste(text) {
    if (!text.trim()) return;
    const { work, board } = this.#edited;
    const typed = { isTopFirst: false, text, isUnread: true };
    this.#edited.startLevel({ draft: blankLike(board), walk: NO_STEPS }, { typed });
    this.#reading = this.#read(typed, 0, aboutReplacing(work.draft));
  }

  async flip() {
    await this.#reading;
    const { work, edit } = this.#edited;
    if (!work.typed) return;
    const { draft: board, typed } = upsideDown(edit.board, work.typed);
    this.#edited.change({ edit: { ...edit, board }, typed });
    this.#shell.narrate(t(typed.isTopFirst ? "text-top-first" : "text-bottom-first"));
    // A text that was refused may make sense this way up.
    if (typed.isUnread) this.#reading = this.#read(typed, 0);
  }

  /** Whether the board on screen is that of the text. If it cannot be, Pip says why. */
  async isDrawn() {
    await this.#reading;
    const { typed } = this.#edited.work;
    if (typed?.isUnread) await this.#read(typed, 0);
    return !this.#edited.work.typed?.isUnread;
  }

  /**
   * Draws the text as the service reads it. Pip's usual remark counts the colours of a board that
   * is only unfinished, so the service is quoted on other mistakes alone.
   * @param {Typed} given
   * @param {number} delay In milliseconds.
   * @param {string} [note] For Pip to say first.
   */
  async #read(given, delay, note) {
    const [shell, edited, signal] = [this.#shell, this.#edited, this.#edited.requests.next()];
    await pause(delay);
    if (signal.aborted) return;
    await shell.ask(
      signal,
      // A line that is gone for a moment while it is retyped must not lose its cup's rules.
      () => readText(edited.beforeTyping ?? edited.board, given, signal),
      ({ typed, draft: board = edited.board, mistake, isUnfinished }) => {
        edited.amend({ typed, edit: { ...edited.edit, board } });
        if (mistake && !isUnfinished) shell.say(mistake, "worried");
        if (note) shell.prefix(note);
      },
    );
  }
}
