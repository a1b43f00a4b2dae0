// A game of water sort: its pours, its extra cups and the stars that they earn.

import { starsFor } from "../game/move-counter.js";
import { Play } from "../game/play.js";
import { isFinished } from "../water-sort/goal.js";
import { afterPour, tallestOf, tryPour, withExtraCup } from "../water-sort/rules.js";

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

/** @param {Move} move */
const addsCup = (move) => move.action === "add_cup";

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

  /** A request to `hint` or `score`. @param {number} extraCups How many of them to tell of. */
  toRequest(extraCups) {
    let added = 0;
    const moves = this.state.moves.filter((move) => !addsCup(move) || ++added <= extraCups);
    const {
      puzzle,
      extraCups: { allowed },
    } = this.level;
    return { query: { extra_cups: allowed === 1 ? "" : allowed }, json: { puzzle, moves } };
  }
}
