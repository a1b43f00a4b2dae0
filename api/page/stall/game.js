// A game of water sort: its pours, its extra cups and the stars that they earn.

import { starsFor } from "../game/move-counter.js";
import { Play } from "../game/play.js";
import { wholeGame } from "../game/whole-game.js";
import { isFinished } from "../water-sort/goal.js";
import { afterPour, hiddenCount, tallestOf, tryPour, withExtraCup } from "../water-sort/rules.js";
import { addsCup, movesWithUndos } from "./history.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Position, Poured } from "../water-sort/rules.js" */
/** @import { Level } from "./level.js" */
/** @typedef {Schemas["WaterSortMove"]} Move */
/** @typedef {{ before: Position, poured: Poured }} Turn */
/**
 * @typedef {object} Attempt What has happened since the last restart.
 * @property {Position} position
 * @property {Turn[]} turns The pours that count.
 * @property {Move[]} moves The same pours and the extra cups, as the API takes them.
 */

/**
 * @param {Level} level
 * @returns {Move}
 */
const addCupMove = ({ extraCups: { capacity } }) => ({ action: "add_cup", capacity });

/**
 * @param {Level} level
 * @param {Attempt} attempt
 * @param {Move} move
 * @returns {Attempt | undefined}
 */
function after(level, { position, turns, moves }, move) {
  if (addsCup(move)) {
    const { allowed, capacity = tallestOf(position) } = level.extraCups;
    if (moves.filter(addsCup).length === allowed) return undefined;
    return {
      position: withExtraCup(position, capacity),
      turns,
      moves: [...moves, addCupMove(level)],
    };
  }
  const [from, to] = [move.from ?? -1, move.to ?? -1];
  const poured = [from, to].every(Number.isInteger) && tryPour(position, { from, to });
  if (!poured || "fault" in poured) return undefined;
  return {
    position: afterPour(position, poured),
    turns: [...turns, { before: position, poured }],
    moves: [...moves, { from, to }],
  };
}

/**
 * One player's game of a level.
 * @extends {Play<Attempt, Move>}
 */
export class Game extends Play {
  /**
   * @param {string} id
   * @param {Level} level
   */
  constructor(id, level) {
    super(id, {
      start: { position: level.start, turns: [], moves: [] },
      after: (attempt, move) => after(level, attempt, move),
      isFinished: (attempt) => isFinished(attempt.position),
      reveals: (before, after) => hiddenCount(after.position) < hiddenCount(before.position),
    });
    this.level = level;
    this.start = level.start;
    this.addCupMove = addCupMove(level);
  }

  get position() {
    return this.state.position;
  }

  get turns() {
    return this.state.turns;
  }

  get extraCups() {
    return this.position.cups.length - this.start.cups.length;
  }

  get cupsLeft() {
    return this.level.extraCups.allowed - this.extraCups;
  }

  get hasSmallCups() {
    return (this.level.extraCups.capacity ?? Infinity) < tallestOf(this.start);
  }

  /** An extra cup costs its star only once it, or a later one, has been poured into. */
  get paidCups() {
    return Math.max(0, ...this.turns.map(({ poured }) => poured.to + 1 - this.start.cups.length));
  }

  /**
   * The stars for finishing with no more pours, as the service's `score` counts them. A level
   * without a par has none.
   */
  get stars() {
    const { par, extraCups } = this.level;
    if (!par) return null;
    const cups = Math.max(this.paidCups, extraCups.needed);
    return Math.max(1, starsFor(this.turns.length, par.starLimits) - cups);
  }

  /** How many stars a pour into this cup would cost. @param {number} cup */
  priceOf(cup) {
    return Math.max(0, cup + 1 - this.start.cups.length - this.paidCups);
  }

  addCup() {
    this.make(this.addCupMove);
  }

  /**
   * Takes pours back as a hint counts them, so the extra cups stay.
   * @override
   * @param {number} count
   */
  undoMoves(count) {
    const [pours, cups] = [Math.max(0, this.turns.length - count), this.extraCups];
    while (this.turns.length > pours) this.undo();
    while (this.extraCups < cups) this.addCup();
  }

  /** The last attempt, for `score`. An extra cup that was never poured into is left out. */
  toSubmission() {
    return this.#request(withCups(this.state.moves, this.paidCups));
  }

  /**
   * The whole of a finished game, for `score`, which gives it the same stars as the submission. An
   * extra cup is added when it is first poured into. The service takes one away only at a restart,
   * so if a pour into it was undone, the last attempt follows once more without it.
   */
  toHistory() {
    let cups = 0;
    const moves = wholeGame(this.history).flatMap((move) => {
      if (move.action === "restart") cups = 0;
      const added = Math.max(0, (move.to ?? 0) + 1 - this.start.cups.length - cups);
      cups += added;
      return [...Array(added).fill(this.addCupMove), move];
    });
    return cups > this.paidCups
      ? [...moves, { action: "restart" }, ...this.toSubmission().json.moves]
      : moves;
  }

  /** A request to `hint`. */
  toHintRequest() {
    return this.#fairRequest(this.#movesSeen);
  }

  /** A request to `score` for a verdict on each pour. */
  toReviewRequest() {
    const moves = this.#movesSeen;
    const last = moves.findLastIndex(({ action }) => action === "restart") + 1;
    // A cup must stay if a pour into it is told of, even one that was undone.
    const cups = moves.slice(last).map(({ to }) => (to ?? 0) + 1 - this.start.cups.length);
    const attempt = withCups(moves.slice(last), Math.max(0, ...cups));
    return this.#fairRequest([...moves.slice(0, last), ...attempt]);
  }

  get #movesSeen() {
    const journal = /** @type {{ move: Move, state: Attempt }[]} */ (this.journal);
    return hiddenCount(this.start) > 0 ? movesWithUndos(journal) : this.state.moves;
  }

  /** A request whose answer rests only on what the player has seen. @param {Move[]} moves */
  #fairRequest(moves) {
    const { query, json } = this.#request(moves);
    return { query: { ...query, blind: hiddenCount(this.start) > 0 || "" }, json };
  }

  /** @param {Move[]} moves */
  #request(moves) {
    const [{ puzzle }, { allowed }] = [this.level, this.level.extraCups];
    return { query: { extra_cups: allowed === 1 ? "" : allowed }, json: { puzzle, moves } };
  }
}

/**
 * The moves with only their first few extra cups.
 * @param {Move[]} moves
 * @param {number} count
 */
function withCups(moves, count) {
  let added = 0;
  return moves.filter((move) => !addsCup(move) || ++added <= count);
}
