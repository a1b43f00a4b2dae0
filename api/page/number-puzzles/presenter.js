// Presents a game of jugs or hypercups, through the `Board` that its kind supplies.

import { sounds } from "../audio/effects.js";
import { GameController } from "../game/controller.js";
import { starsFor } from "../game/move-counter.js";
import { Play } from "../game/play.js";
import { wholeGame } from "../game/whole-game.js";
import { call } from "../service/api.js";
import { starsOf } from "../storage/saved-stars.js";
import { starRow } from "../ui/star-row.js";
import { sentences, t, withSeries } from "../ui/words.js";

/** @import { Presenter } from "../game/controller.js" */
/** @import { Schemas } from "../service/api.js" */
/** @import { Shell, Remark } from "../ui/shell.js" */
/** @import { Board, TapHandlers, Kind } from "./kind.js" */
/** @import { Par, Source } from "./source.js" */
/** @typedef {Omit<Schemas["JugsHint"], "move"> & { move?: any }} Hint */
/**
 * @template Move
 * @typedef {object} OpenedPuzzle A puzzle that is on screen, to be played or watched.
 * @property {Shell} shell
 * @property {Kind<any, Move>} kind
 * @property {Source} source
 * @property {object} puzzle
 * @property {Par} par
 * @property {Board<Move>} board
 */

/**
 * @template {object} Move
 * @implements {Presenter<Move, Hint>}
 */
export class NumberPuzzlePresenter {
  noun = "move";
  canUndoFinish = true;
  /** @type {GameController<Move, Hint>} */
  controller;
  #opened;
  /** @type {Play<{ position: number[], moves: Move[] }, Move>} */
  #play;

  /**
   * @param {OpenedPuzzle<Move>} opened
   * @param {AbortSignal} signal
   */
  constructor(opened, signal) {
    const { shell, board, source } = opened;
    this.#opened = opened;
    this.keys = board.keys;
    this.#play = new Play(source.id, {
      start: { position: board.start, moves: /** @type {Move[]} */ ([]) },
      after({ position, moves }, move) {
        const next = board.after(position, move);
        return next && { position: next.position, moves: [...moves, next.move] };
      },
      isFinished: ({ position }) => board.isFinished(position),
    });
    this.controller = new GameController(shell, this.#play, this, signal);
    this.#stamp();
  }

  putDown() {
    this.#opened.board.putDown();
  }

  /** @returns {Remark} */
  greeting() {
    const { board, par } = this.#opened;
    if (this.#play.isFinished) return [t("finished-at-start")];
    if (par.status === "unsolvable") {
      // Hypercups that are spelled out have the reason on a card of their own.
      const isTold = this.#opened.shell.stage.querySelector(".verdict");
      return [sentences(t("try-anyway"), isTold ? board.howToPlay : par.reason?.text), "worried"];
    }
    if (this.#play.canRestart) return [sentences(t("welcome-back"), board.goal)];
    const [count, limit = 0] = [par.fewest_moves, par.star_limits?.three];
    const length = count
      ? t(limit ? "takes-moves-for-stars" : "takes-moves", { count, limit })
      : par.status !== "solved" && t("full-stop", { heading: t("verdict-unknown") });
    return [sentences(board.goal, length, board.howToPlay)];
  }

  remarkOnRestart() {
    return this.greeting();
  }

  show() {
    this.#opened.board.show(this.#play.state.position);
  }

  announceJump() {
    const { shell, board } = this.#opened;
    shell.narrate(board.inWords(this.#play.state.position));
  }

  /**
   * @param {Move} move
   * @returns {Remark}
   */
  showMove(move) {
    const [{ shell, board }, { position, moves }] = [this.#opened, this.#play.state];
    board.show(position, move);
    shell.narrate(board.inWords(position));
    return [t("move-made", { number: moves.length, deed: board.recount(move) })];
  }

  refresh() {
    const { shell, board } = this.#opened;
    /** @type {TapHandlers<Move>} */
    const handlers = {
      make: (move) => this.controller.make(move),
      refuse: (why) => shell.say(why, "worried"),
      narrate: (text) => shell.narrate(text),
    };
    board.allowTaps(this.#play.isFinished ? undefined : handlers);
  }

  score() {
    const [moves, limits] = [this.#play.state.moves.length, this.#opened.par.star_limits];
    return { moves, limits, stars: limits ? starsFor(moves, limits) : null };
  }

  /** @param {AbortSignal} signal */
  fetchHint(signal) {
    const { kind, json } = this.submission();
    return call("JugsHint", `${kind}/hint`, { json, signal });
  }

  /**
   * @param {Hint} hint
   * @returns {Remark}
   */
  showHint({ move, moves_left, reason, undo }) {
    const { board } = this.#opened;
    if (move) {
      board.mark(move);
      const left = moves_left ? t("can-finish-in", { count: moves_left, noun: this.noun }) : "";
      return [sentences(board.instruct(move), left), "glad"];
    }
    const offers = undo
      ? [
          {
            label: t("offer-undo", { count: undo, noun: this.noun }),
            press: () => this.controller.undoMoves(undo),
          },
        ]
      : [];
    return [sentences(t("stuck-from-here"), reason?.text), "worried", offers];
  }

  submission() {
    const { kind, source, puzzle } = this.#opened;
    const json = { puzzle, moves: this.#play.state.moves };
    return { kind: kind.name, address: source.hash, date: source.date, json };
  }

  history() {
    return wholeGame(this.#play.history);
  }

  celebrate() {
    const [{ shell, par, board }, { moves, stars }] = [this.#opened, this.score()];
    const count = par.fewest_moves;
    const result = sentences(
      t("praise-in-moves", { praise: board.praise, count: moves }),
      moves === count ? t("none-fewer") : count ? t("fewer-possible", { count }) : "",
      stars ? t("stars-earned", { stars }) : "",
    );
    const again = { label: t("play-again"), press: () => this.controller.restart() };
    this.#stamp();
    shell.say(result, "glad", [again]);
    sounds.win();
  }

  #stamp() {
    const { shell, source } = this.#opened;
    const stars = starsOf(source.id);
    const label = source.date
      ? withSeries(t("stamp-daily", { date: source.date }), source.code)
      : stars
        ? t("stamp-solved")
        : "";
    shell.stamp(label, stars ? starRow(stars) : "");
  }
}
