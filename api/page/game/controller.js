// Runs a game of any kind of puzzle. What differs between the kinds is in a `Presenter`.

import { tellFinish } from "../embed/messages.js";
import { urlOf } from "../service/api.js";
import { savedStars, saveStars } from "../storage/saved-stars.js";
import { enable, tool } from "../ui/dom.js";
import { bindKeys } from "../ui/keys.js";
import { Latest } from "../ui/latest.js";
import { t } from "../ui/words.js";
import { moveCounter } from "./move-counter.js";

/** @import { Query, Schemas } from "../service/api.js" */
/** @import { Shell, Remark } from "../ui/shell.js" */
/** @import { Play } from "./play.js" */
/** @typedef {{ status: string, move?: any }} AnyHint */
/**
 * @typedef {object} Score Where a game stands.
 * @property {number} moves Those that count.
 * @property {Schemas["StarLimits"] | null} [limits] None for a puzzle without a par.
 * @property {number | null} stars For finishing with no more moves.
 */
/**
 * @typedef {object} Submission A finished game, as a site would post it to `score`.
 * @property {string} kind As in the API's routes.
 * @property {string} address One that always opens this puzzle.
 * @property {string} [date] Of a daily puzzle.
 * @property {Query} [query]
 * @property {{ puzzle: object, moves: object[] }} json
 */
/**
 * @template Move
 * @template {AnyHint} Hint
 * @typedef {object} Presenter Draws and words one kind of puzzle, and turns taps into moves.
 * @property {string} noun What a move is called.
 * @property {boolean} canUndoFinish
 * @property {Map<string, () => void>} [keys] What letters other than U and H do.
 * @property {() => void} putDown Lets go of whatever is lifted or picked.
 * @property {() => Remark} greeting
 * @property {() => Remark} remarkOnRestart
 * @property {() => void} show Draws the present position at once.
 * @property {() => void} announceJump Lets the player hear that an undo or the like took effect.
 * @property {(move: Move) => Remark} showMove Plays the move that was just made.
 * @property {(signal: AbortSignal) => void} refresh Updates its own controls for a new position.
 *   The signal ends with that position.
 * @property {() => Score} score
 * @property {(signal: AbortSignal) => Promise<Hint>} fetchHint
 * @property {(hint: Hint) => Remark} showHint For a hint with a move, or one that says "stuck".
 * @property {() => Submission} submission
 * @property {() => object[]} history The whole game, as `score` takes it.
 * @property {(starsBefore: Map<string, number>, signal: AbortSignal) => Promise<void> | void} celebrate
 *   Done once the result is on screen.
 */

/** What Pip says of an undo that takes back something other than a move, by that action. */
const UNDONE = new Map([
  ["restart", "undid-restart"],
  ["add_cup", "undid-extra-cup"],
]);

/**
 * Gives a game its undo, restart and hint, keeps the shell in step with it, and reports its finish.
 * @template {object} Move
 * @template {AnyHint} Hint
 */
export class GameController {
  tools = {
    undo: tool("undo", t("tool-undo"), () => this.#undo()),
    restart: tool("restart", t("tool-restart"), () => this.restart()),
    hint: tool("hint", t("tool-hint"), () => this.#askForHint()),
  };
  #shell;
  #play;
  #presenter;
  #positions;
  /** Ends when the position changes, and with it every question about that position. */
  #thisPosition;

  /**
   * @param {Shell} shell
   * @param {Play<any, Move>} play
   * @param {Presenter<Move, Hint>} presenter
   * @param {AbortSignal} signal
   */
  constructor(shell, play, presenter, signal) {
    this.#shell = shell;
    this.#play = play;
    this.#presenter = presenter;
    this.#positions = new Latest(signal);
    this.#thisPosition = signal;
    bindKeys({ ...this.tools, putDown: () => presenter.putDown() }, signal, presenter.keys);
    play.followOtherTabs(signal, () => this.#catchUp());
  }

  begin() {
    this.#presenter.show();
    this.#update(...this.#presenter.greeting());
  }

  /** @param {Move} move A legal one. */
  make(move) {
    this.#play.make(move);
    this.#update(...this.#presenter.showMove(move));
    if (this.#play.isFinished) this.#finish();
  }

  /** Takes back moves as a hint counts them. @param {number} count */
  undoMoves(count) {
    this.#play.undoMoves(count);
    this.jump(t("took-back", { count, noun: this.#presenter.noun }));
  }

  restart() {
    this.#play.restart();
    this.jump(...this.#presenter.remarkOnRestart());
  }

  /**
   * Shows the position after a change that was not a move.
   * @param {Remark} remark
   */
  jump(...remark) {
    this.#presenter.show();
    this.#presenter.announceJump();
    this.#update(...remark);
  }

  #catchUp() {
    const again = { label: t("play-again"), press: () => this.restart() };
    this.#presenter.show();
    if (this.#play.isFinished) this.#update(t("other-tab-finished"), "glad", [again]);
    else if (this.#play.canUndo) this.#update(t("other-tab-played"));
    else this.#update(t("other-tab-ended"));
  }

  #undo() {
    const remark = UNDONE.get(this.#play.undo() ?? "") ?? "took-back";
    this.jump(t(remark, { count: 1, noun: this.#presenter.noun }));
  }

  /**
   * Brings everything but the picture up to date with a new position.
   * @param {Remark} remark
   */
  #update(...remark) {
    const [{ canUndo, canRestart, isFinished }, presenter] = [this.#play, this.#presenter];
    const { moves, limits, stars } = presenter.score();
    this.#thisPosition = this.#positions.next();
    enable(this.tools.undo, canUndo && (!isFinished || presenter.canUndoFinish));
    enable(this.tools.restart, canRestart);
    enable(this.tools.hint, !isFinished);
    this.#shell.setRightCorner(moveCounter(moves, presenter.noun, limits, stars ?? 0));
    this.#shell.say(...remark);
    presenter.refresh(this.#thisPosition);
  }

  #askForHint() {
    const [shell, presenter, signal] = [this.#shell, this.#presenter, this.#thisPosition];
    shell.ask(
      signal,
      () => presenter.fetchHint(signal),
      (hint) => {
        if (!hint.move && hint.status !== "stuck") {
          return shell.say(t("hint-out-of-time"), "worried");
        }
        this.#play.noteHint();
        shell.say(...presenter.showHint(hint));
      },
    );
  }

  /** Saves the stars at once, with no request that could fail. */
  async #finish() {
    const [{ id, hints }, { stars }] = [this.#play, this.#presenter.score()];
    const starsBefore = savedStars();
    if (stars) saveStars(id, stars);
    const { kind, address, date = null, query, json } = this.#presenter.submission();
    const scoreUrl = urlOf(`${kind}/score`, query).href;
    const history = this.#presenter.history();
    tellFinish({ kind, address, date, ...json, history, hints, stars, scoreUrl });
    // A restart before the result is shown would lose it.
    const signal = this.#thisPosition;
    enable(this.tools.restart, false);
    await this.#presenter.celebrate(starsBefore, signal);
    if (!signal.aborted) enable(this.tools.restart, true);
  }
}
