// A game in progress, of any kind of puzzle. See "Saved games" in docs/page.md.

import { browserStore } from "../storage/stores.js";

/** @typedef {{ action?: string }} AnyMove A move as the API takes it. */
/**
 * @template State, Move
 * @typedef {object} Rules
 * @property {State} start
 * @property {(state: State, move: Move) => State | undefined} after Nothing for an illegal move.
 *   Moves come from storage too, so a field may hold anything.
 * @property {(state: State) => boolean} isFinished
 */

const FOLDER = "play/";
const HINTS = "hints/";
const RESTART = { action: "restart" };

/** Whether an unfinished game is saved under this id. @param {string} id */
export const isInPlay = (id) => browserStore.load(FOLDER + id) !== null;

/**
 * All that a player has done in one puzzle, saved at each change. A restart is one more step, so
 * Undo takes it back like any other.
 * @template State
 * @template {object} Move
 */
export class Play {
  /** @type {{ move: Move | typeof RESTART, state: State }[]} */
  #steps = [];
  #hints = 0;
  /** @type {State | undefined} */
  #lastHinted;
  #key;
  #hintsKey;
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
    this.#rules = rules;
    this.#load();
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
    if (this.isFinished) [this.#steps, this.#hints, this.#lastHinted] = [[], 0, undefined];
    else this.#step(RESTART);
    this.#save();
  }

  /** Takes back the last step, and gives its `action` if it has one. */
  undo() {
    /** @type {AnyMove | undefined} */
    const move = this.#steps.pop()?.move;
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
    browserStore.watch(this.#key, signal, () => {
      this.#load();
      onChange();
    });
  }

  /** Makes a move if it is legal, and says whether it was. @param {Move | typeof RESTART} move */
  #step(move) {
    const { start, after } = this.#rules;
    const isRestart = "action" in move && move.action === RESTART.action;
    const state = isRestart ? start : after(this.state, /** @type {Move} */ (move));
    if (state) this.#steps.push({ move, state });
    return state !== undefined;
  }

  /** A damaged game is kept as far as its moves are legal. */
  #load() {
    const { moves } = browserStore.loadFields(this.#key);
    this.#hints = Math.max(0, parseInt(browserStore.load(this.#hintsKey) ?? "") || 0);
    this.#steps = [];
    if (Array.isArray(moves)) moves.every((move) => this.#step({ ...move }) && !this.isFinished);
    // No finished game is saved, and its last move is left for the player to make.
    if (this.isFinished) this.#steps.pop();
  }

  #save() {
    if (this.isFinished) browserStore.remove(this.#hintsKey);
    if (this.isFinished || !this.canUndo) return browserStore.remove(this.#key);
    const moves = this.#steps.map(({ move }) => move);
    browserStore.save(this.#key, JSON.stringify({ moves }));
  }
}
