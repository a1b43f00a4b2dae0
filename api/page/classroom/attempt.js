// The visitor's own try at jugs or hypercups.

import { call, urlOf } from "../common/api.js";
import { enable, tool } from "../common/dom.js";
import { tellFinish } from "../common/embedding.js";
import { bindKeys } from "../common/keys.js";
import { Latest } from "../common/motion.js";
import { Play } from "../common/play.js";
import { saveStars, starsOf } from "../common/saved-stars.js";
import { sounds } from "../common/sound.js";
import { starRow } from "../common/star-row.js";
import { starsFor, tally } from "../common/tally.js";
import { counted, withSeries } from "../common/words.js";

/** @import { Schemas } from "../common/api.js" */
/** @import { Booth, Mood, Offer } from "../common/booth.js" */
/** @import { Kind, Par, Source } from "./source.js" */
/**
 * @template Move
 * @typedef {object} Board A puzzle's rules, its picture and its words. A position is a number for
 *   each jug or cup.
 * @property {HTMLElement} element
 * @property {number[]} start
 * @property {(position: number[], move: any) => { move: Move, position: number[] } | undefined} after
 *   The move as the API takes it and where it leads, if it is legal.
 * @property {(position: number[]) => boolean} isFinished
 * @property {string} goal
 * @property {string} howToPlay
 * @property {string} praise For the finish, without a full stop.
 * @property {string[]} houseRules
 * @property {(move: Move) => string} instruct A move as a command, without a full stop.
 * @property {(move: Move) => string} recount The same after "you".
 * @property {(position: number[]) => string} inWords
 * @property {(position: number[], made?: Move) => void} show Jumps there, or plays a move to there.
 * @property {(move: Move) => void} mark
 * @property {(hands?: Hands<Move>) => void} allowTaps Or, without hands, forbids them.
 * @property {() => void} putDown
 * @property {Map<string, () => void>} [keys]
 */
/**
 * @template Move
 * @typedef {object} Hands What a board does with the player's taps.
 * @property {(move: Move) => void} make A legal move.
 * @property {(why: string) => void} refuse
 * @property {(text: string) => void} narrate
 */
/**
 * @template Move
 * @typedef {object} Scene
 * @property {Booth} booth
 * @property {Kind<any, Move>} kind
 * @property {Source} source
 * @property {object} puzzle
 * @property {Par} par
 * @property {Board<Move>} board
 */

/** @template {object} Move */
export class Attempt {
  tools = {
    undo: tool("undo", "Undo", () => this.#undo(1)),
    restart: tool("restart", "Restart", () => this.#restart()),
    hint: tool("hint", "Hint", () => this.#askForHint()),
  };
  #scene;
  #play;
  #positions;
  /** Ends when the position changes, and with it every question about that position. */
  #thisPosition;

  /**
   * @param {Scene<Move>} scene
   * @param {AbortSignal} signal
   */
  constructor(scene, signal) {
    const { board, source } = scene;
    this.#scene = scene;
    this.#positions = new Latest(signal);
    this.#thisPosition = signal;
    /** @type {Play<{ position: number[], moves: Move[] }, Move>} */
    this.#play = new Play(source.id, {
      start: { position: board.start, moves: /** @type {Move[]} */ ([]) },
      after({ position, moves }, move) {
        const next = board.after(position, move);
        return next && { position: next.position, moves: [...moves, next.move] };
      },
      isFinished: ({ position }) => board.isFinished(position),
    });
    bindKeys({ ...this.tools, putDown: () => board.putDown() }, signal, board.keys);
    this.#play.followOtherTabs(signal, () => this.#jump("You played on in another tab."));
    this.#stamp();
    this.#jump(...this.#greeting());
  }

  /** @returns {[string, Mood?]} */
  #greeting() {
    const { board, par } = this.#scene;
    if (this.#play.isFinished) return ["This one is finished before the first move."];
    if (par.status === "unsolvable") {
      // Hypercups that are spelled out have the reason on a card of their own.
      const isTold = this.#scene.booth.stage.querySelector(".verdict");
      return [
        `It cannot be done, but try! ${isTold ? board.howToPlay : par.reason?.text}`,
        "worried",
      ];
    }
    if (this.#play.canRestart) return [`Welcome back! ${board.goal}`];
    const unproved = par.status === "solved" ? "" : " I could not tell if it can be done.";
    const stars = par.star_limits ? `, and up to ${par.star_limits.three} earn three stars` : "";
    const length = par.fewest_moves
      ? ` It takes ${counted(par.fewest_moves, "move")}${stars}.`
      : unproved;
    return [`${board.goal}${length} ${board.howToPlay}`];
  }

  #stamp() {
    const { booth, source } = this.#scene;
    const stars = starsOf(source.id);
    const label = source.date
      ? withSeries(`Daily ${source.date}`, source.code)
      : stars
        ? "Solved"
        : "";
    booth.stamp(label, stars ? starRow(stars) : "");
  }

  /** @param {Move} move */
  #make(move) {
    const { booth, board } = this.#scene;
    this.#play.make(move);
    const { position, moves } = this.#play.state;
    board.show(position, move);
    booth.narrate(board.inWords(position));
    if (this.#play.isFinished) this.#finish();
    else this.#moveOn(`Move ${moves.length}: you ${board.recount(move)}.`);
  }

  /** Saves the stars at once, with no request that could fail. */
  #finish() {
    const { kind, source, puzzle, par, board } = this.#scene;
    const { moves } = this.#play.state;
    const stars = par.star_limits ? starsFor(moves.length, par.star_limits) : null;
    if (stars) saveStars(source.id, stars);
    this.#stamp();
    const scoreUrl = urlOf(`${kind.name}/score`).href;
    const { hints } = this.#play;
    const { hash: address, date = null } = source;
    tellFinish({ kind: kind.name, address, date, puzzle, moves, hints, stars, scoreUrl });

    const sentences = [`${board.praise}, in ${counted(moves.length, "move")}!`];
    if (moves.length === par.fewest_moves) sentences.push("Nobody can do it in fewer.");
    else if (par.fewest_moves) sentences.push(`It can be done in ${par.fewest_moves}.`);
    if (stars) sentences.push(`${counted(stars, "star")}.`);
    this.#moveOn(sentences.join(" "), "glad", [
      { label: "Play again", press: () => this.#restart() },
    ]);
    sounds.win();
  }

  /** @param {number} count */
  #undo(count) {
    const undone = Array.from({ length: count }, () => this.#play.undo());
    const isRestart = undone.includes("restart");
    this.#jump(isRestart ? "Here is your last try again." : `Took back ${counted(count, "move")}.`);
    this.#scene.booth.narrate(this.#scene.board.inWords(this.#play.state.position));
  }

  #restart() {
    this.#play.restart();
    this.#jump(...this.#greeting());
  }

  /** @param {Parameters<Booth["say"]>} remark */
  #jump(...remark) {
    this.#scene.board.show(this.#play.state.position);
    this.#moveOn(...remark);
  }

  /**
   * Brings everything but the picture up to date with a new position.
   * @param {Parameters<Booth["say"]>} remark
   */
  #moveOn(...remark) {
    const { booth, board, par } = this.#scene;
    const { canUndo, canRestart, isFinished, state } = this.#play;
    this.#thisPosition = this.#positions.next();
    /** @type {Hands<Move>} */
    const hands = {
      make: (move) => this.#make(move),
      refuse: (why) => booth.say(why, "worried"),
      narrate: (text) => booth.narrate(text),
    };
    board.allowTaps(isFinished ? undefined : hands);
    enable(this.tools.undo, canUndo);
    enable(this.tools.restart, canRestart);
    enable(this.tools.hint, !isFinished);
    booth.setTally(tally(state.moves.length, "move", par.star_limits));
    booth.say(...remark);
  }

  #askForHint() {
    const { booth, kind, puzzle } = this.#scene;
    const options = { json: { puzzle, moves: this.#play.state.moves }, signal: this.#thisPosition };
    booth.ask(
      this.#thisPosition,
      () => call("JugsHint", `${kind.name}/hint`, options),
      (hint) => this.#advise(hint),
    );
  }

  /** @param {Omit<Schemas["JugsHint"], "move"> & { move?: any }} hint */
  #advise({ status, move, moves_left, reason, undo }) {
    const { booth, board } = this.#scene;
    if (!move && status !== "stuck") return booth.say("I ran out of time to think.", "worried");
    this.#play.noteHint();
    if (move) {
      board.mark(move);
      const left = moves_left ? ` You can finish in ${counted(moves_left, "move")}.` : "";
      return booth.say(`${board.instruct(move)}.${left}`, "glad");
    }
    /** @type {Offer[]} */
    const offers = undo
      ? [{ label: `Undo ${counted(undo, "move")}`, press: () => this.#undo(undo) }]
      : [];
    booth.say(`It cannot be done from here. ${reason?.text ?? ""}`, "worried", offers);
  }
}
