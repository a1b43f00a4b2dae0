// A game in progress, of any kind of puzzle. See "Saved games" in docs/page.md.

import { isEmbedded } from "../embed/messages.js";
import { browserStore, fieldsIn } from "../storage/stores.js";

/** @typedef {{ action?: string }} AnyMove A move as the API takes it. */
/**
 * @template State, Move
 * @typedef {object} Rules
 * @property {State} start
 * @property {(state: State, move: Move) => State | undefined} after Nothing for an illegal move.
 *   Moves come from storage too, so a field may hold anything.
 * @property {(state: State) => boolean} isFinished
 * @property {(before: State, after: State) => boolean} [reveals] Whether a move showed the player
 *   something that was hidden.
 */

const FOLDER = "play/";
const HINTS = "hints/";
const HISTORY = "history/";
const RESTART = { action: "restart" };
const UNDO = { action: "undo" };

/** Steps as they are saved. @param {{ move: object }[]} steps */
const textOf = (steps) => JSON.stringify({ moves: steps.map(({ move }) => move) });

/** Whether an unfinished game is saved under this id. @param {string} id */
export const isInPlay = (id) => browserStore.load(FOLDER + id) !== null;

/**
 * All that a player has done in one puzzle, saved at each change. A restart is one more step, so
 * Undo takes it back like any other.
 * @template State
 * @template {object} Move
 */
export class Play {
  /** The steps that stand. @type {{ move: Move | AnyMove, state: State }[]} */
  #steps = [];
  /** @type {{ move: Move | AnyMove, state: State }[]} */
  #journal = [];
  /** @type {{ move: Move | AnyMove, state: State }[]} */
  #history = [];
  #hints = 0;
  /** @type {State | undefined} */
  #lastHinted;
  #key;
  #hintsKey;
  #historyKey;
  #rules;

  /**
   * Resumes the game that is saved under this id.
   * @param {string} id
   * @param {Rules<State, Move>} rules
   */
  constructor(id, rules) {
    this.id = id;
    this.#key = FOLDER + id;
    this.#hintsKey = HINTS + id;
    this.#historyKey = HISTORY + id;
    this.#rules = rules;
    this.#load(browserStore.load(this.#key));
    // A finished game is saved only for a moment. If it stayed, its last move is left to be made.
    if (this.isFinished) this.#takeBack();
  }

  get state() {
    return this.#steps.at(-1)?.state ?? this.#rules.start;
  }

  get isFinished() {
    return this.#rules.isFinished(this.state);
  }

  get canUndo() {
    return this.#steps.length > 0;
  }

  get canRestart() {
    return this.state !== this.#rules.start;
  }

  /**
   * The steps that stand and, since what was seen cannot be taken back, each undo that followed a
   * reveal. Each has the state that it led to.
   */
  get journal() {
    return [...this.#journal];
  }

  /** Every step and every undo, each with the state that it led to. */
  get history() {
    return [...this.#history];
  }

  /** How many hints this game has had, restarts and all. */
  get hints() {
    return this.#hints;
  }

  /** Counts a hint, unless it only repeats the last. */
  noteHint() {
    if (this.#lastHinted === this.state) return;
    this.#lastHinted = this.state;
    browserStore.save(this.#hintsKey, String(++this.#hints));
  }

  /** @param {Move} move */
  make(move) {
    this.#step(move);
    this.#save();
  }

  restart() {
    if (this.isFinished) this.#load(null);
    else this.#step(RESTART);
    this.#save();
  }

  /** Takes back the last step, and gives its `action` if it has one. */
  undo() {
    /** @type {AnyMove | undefined} */
    const move = this.#steps.at(-1)?.move;
    this.#takeBack();
    this.#save();
    return move?.action;
  }

  /** @param {number} count */
  undoMoves(count) {
    for (let undone = 0; undone < count; undone++) this.undo();
  }

  /**
   * Follows the same game in another tab, so that an old tab cannot save over newer moves.
   * @param {AbortSignal} signal
   * @param {() => void} onChange
   */
  followOtherTabs(signal, onChange) {
    browserStore.watch(this.#key, signal, (saved) => {
      if (saved === null && this.isFinished) return;
      this.#load(saved);
      onChange();
    });
  }

  /** Makes a move if it is legal, and says whether it was. @param {Move | AnyMove} move */
  #step(move) {
    const { start, after } = this.#rules;
    const action = "action" in move && move.action;
    if (action === UNDO.action) return this.#takeBack();
    const state = action === RESTART.action ? start : after(this.state, /** @type {Move} */ (move));
    if (!state) return false;
    const step = { move, state };
    this.#steps.push(step);
    this.#journal.push(step);
    this.#history.push(step);
    return true;
  }

  /** Says whether there was a step to take back. */
  #takeBack() {
    const step = this.#steps.pop();
    if (!step) return false;
    this.#history.push({ move: UNDO, state: this.state });
    const leavesNoTrace =
      this.#journal.at(-1) === step && !this.#rules.reveals?.(this.state, step.state);
    if (leavesNoTrace) this.#journal.pop();
    else this.#journal.push({ move: UNDO, state: this.state });
    return true;
  }

  /** A damaged game is kept as far as its moves are legal. @param {string | null} saved */
  #load(saved) {
    const { moves } = fieldsIn(saved);
    this.#hints = Math.max(0, parseInt(browserStore.load(this.#hintsKey) ?? "") || 0);
    // The history is used only if it leads to the saved game, which may have been saved without it.
    this.#replay(browserStore.loadFields(this.#historyKey).moves, () => false);
    if (textOf(this.#journal) !== saved && (saved !== null || this.#journal.length > 0)) {
      this.#replay(moves, () => this.isFinished);
    }
  }

  /**
   * @param {unknown} moves
   * @param {() => boolean} isOver
   */
  #replay(moves, isOver) {
    [this.#steps, this.#journal, this.#history, this.#lastHinted] = [[], [], [], undefined];
    if (Array.isArray(moves)) moves.every((move) => this.#step({ ...move }) && !isOver());
  }

  #save() {
    const isBegun = this.#journal.length > 0;
    // Only a site hears of the history, and without an undo the journal is the whole of it.
    const keepsHistory =
      isEmbedded && !this.isFinished && this.#history.length > this.#journal.length;
    if (keepsHistory) browserStore.save(this.#historyKey, textOf(this.#history));
    else browserStore.remove(this.#historyKey);
    // Even a finished game is saved before it is removed, so that other tabs hear its last move.
    if (isBegun) browserStore.save(this.#key, textOf(this.#journal));
    if (this.isFinished || !isBegun) browserStore.remove(this.#key);
    if (this.isFinished) browserStore.remove(this.#hintsKey);
  }
}
