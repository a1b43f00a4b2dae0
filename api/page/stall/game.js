import { Play } from "../common/play.js";
import { afterPour, isFinished, positionOf, tryPour } from "./rules.js";

/** @import { Schemas } from "../common/api.js" */
/** @import { Position, Poured } from "./rules.js" */
/** @typedef {Schemas["WaterSortMove"]} Move */
/** @typedef {{ before: Position, poured: Poured }} Turn */
/**
 * @typedef {object} Attempt What has happened since the last restart.
 * @property {Position} position
 * @property {Turn[]} turns The pours that count.
 * @property {Move[]} moves The same pours and the extra cups, as the API takes them.
 */

const MOST_EXTRA_CUPS = 1;
/** @type {Move} */
const ADD_CUP = { action: "add_cup" };

/** @param {Move} move */
const addsCup = (move) => move.action === ADD_CUP.action;

/**
 * @param {Attempt} attempt
 * @param {Move} move
 * @returns {Attempt | undefined}
 */
function after({ position, turns, moves }, move) {
  if (addsCup(move)) {
    if (moves.filter(addsCup).length === MOST_EXTRA_CUPS) return undefined;
    const cups = [...position.cups, []];
    return { position: { ...position, cups }, turns, moves: [...moves, ADD_CUP] };
  }
  const [from, to] = [move.from ?? -1, move.to ?? -1];
  const areCups = [from, to].every((cup) => Number.isInteger(cup) && cup in position.cups);
  const poured = areCups && tryPour(position, { from, to });
  if (typeof poured !== "object") return undefined;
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
   * @param {Schemas["WaterSortLevel"]} level
   */
  constructor(id, level) {
    const position = positionOf(level.puzzle.cups ?? [], level.puzzle.capacity ?? 4);
    const start = { position, turns: [], moves: [] };
    super(id, { start, after, isFinished: (attempt) => isFinished(attempt.position) });
    this.level = level;
    this.start = position;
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

  get canAddCup() {
    return this.extraCups < MOST_EXTRA_CUPS;
  }

  /** An extra cup costs its star only once it, or a later one, has been poured into. */
  get paidCups() {
    return Math.max(0, ...this.turns.map(({ poured }) => poured.to + 1 - this.start.cups.length));
  }

  /** The stars for finishing with no more pours, as the service's `score` counts them. */
  get stars() {
    const { three, two } = this.level.star_limits;
    const limitsKept = [three, two].filter((limit) => this.turns.length <= limit);
    return Math.max(1, 1 + limitsKept.length - this.paidCups);
  }

  /** Whether a pour into this cup would cost a star. @param {number} cup */
  isUnpaid(cup) {
    return cup >= this.start.cups.length + this.paidCups;
  }

  addCup() {
    this.make(ADD_CUP);
  }

  /** Takes pours back as a hint counts them, so the extra cups stay. @param {number} count */
  undoPours(count) {
    const [pours, cups] = [Math.max(0, this.turns.length - count), this.extraCups];
    while (this.turns.length > pours) this.undo();
    while (this.extraCups < cups) this.addCup();
  }

  /** The body for `hint` or `score`. @param {number} extraCups How many of them to tell of. */
  toRequest(extraCups) {
    let added = 0;
    const moves = this.state.moves.filter((move) => !addsCup(move) || ++added <= extraCups);
    return { puzzle: this.level.puzzle, moves };
  }
}
