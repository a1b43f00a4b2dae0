import { ArrowGroup } from "../common/arrows.js";
import { enable, set, tool } from "../common/dom.js";
import { isEmbedded } from "../common/embedding.js";
import { bindKeys } from "../common/keys.js";
import { Latest } from "../common/motion.js";
import { printTool } from "../common/print-tool.js";
import { sounds } from "../common/sound.js";
import { tally } from "../common/tally.js";
import { counted } from "../common/words.js";
import { advice, CUP_PRICE, cupsAdded, deadEndWarning, greeting, remarkOn } from "./advice.js";
import { Board } from "./board.js";
import { looksStuck, plainDeadEnd } from "./dead-ends.js";
import { fetchHint } from "./hints.js";
import { houseRulesTool } from "./house-rules.js";
import { noteLastOrder } from "./last-order.js";
import { settingsLike } from "./level.js";
import { describeEffects, describeObstacle, describePour } from "./phrases.js";
import { finishOrder, shareOrder, stampResult } from "./result.js";
import { tryLift, tryPour } from "./rules.js";

/** @import { Schemas } from "../common/api.js" */
/** @import { Booth } from "../common/booth.js" */
/** @import { Remark } from "./advice.js" */
/** @import { Game } from "./game.js" */
/** @import { Order } from "./orders.js" */
/** @import { Obstacle, Poured } from "./rules.js" */

/** By the action that was taken back. */
const UNDONE = new Map([
  ["restart", "Here is your last try again."],
  ["add_cup", "I have put the extra cup away."],
]);

/** Turns the player's taps and keys into a game, and keeps the booth in step with it. */
export class Player {
  /** @type {number | undefined} */
  #lifted;
  #booth;
  #order;
  #game;
  #board;
  #arrows;
  #positions;
  /** Ends when the position changes, and with it every question about that position. */
  #thisPosition;

  #tools = {
    undo: tool("undo", "Undo", () => this.#undo()),
    restart: tool("restart", "Restart", () => this.restart()),
    addCup: tool("add-cup", "Extra cup", () => this.addCups(1)),
    hint: tool("hint", "Hint", () => this.#askForHint()),
  };

  /**
   * @param {Booth} booth
   * @param {Order} order
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(booth, order, game, signal) {
    this.#booth = booth;
    this.#order = order;
    this.#game = game;
    this.#positions = new Latest(signal);
    this.#thisPosition = signal;
    this.#board = new Board(game.start, game.level.palette, signal, (cup) => this.#tap(cup));
    this.#board.show(game.position);
    this.#arrows = new ArrowGroup(this.#board.shelves, signal);
    set(this.#tools.addCup, { title: "Costs one star if you use it", "data-price": CUP_PRICE });
    booth.stage.replaceChildren(this.#board.shelves);
    const print = printTool("water-sort", game.level.puzzle, settingsLike(game.start));
    const handouts = isEmbedded ? [] : [print, shareOrder(order, signal)];
    booth.setCounter(this.#board.counter, houseRulesTool(game.start, signal), ...handouts);
    booth.setTools(Object.values(this.#tools));
    stampResult(booth, order);
    bindKeys({ ...this.#tools, putDown: () => this.#putDown() }, signal);
    game.followOtherTabs(signal, () => {
      this.#board.show(game.position);
      this.#moveOn("You played on in another tab, and I have caught up.");
    });
  }

  begin() {
    this.#moveOn(...greeting(this.#order, this.#game));
  }

  /** @param {number} count */
  undoPours(count) {
    this.#game.undoPours(count);
    this.#jump(`Took back ${counted(count, "pour")}.`);
  }

  restart() {
    this.#game.restart();
    this.#jump(
      `Fresh cups. ${this.#game.canUndo ? "Undo brings your game back." : "From the top!"}`,
    );
  }

  /** @param {number} count */
  addCups(count) {
    for (let added = 0; added < count; added++) this.#game.addCup();
    this.#jump(cupsAdded(this.#game, count));
  }

  #undo() {
    this.#jump(UNDONE.get(this.#game.undo() ?? "") ?? "Took back 1 pour.");
  }

  /** @param {number} cup */
  #tap(cup) {
    const { position } = this.#game;
    if (this.#game.isFinished) return;
    if (this.#lifted === undefined) return this.#pickUp(cup);
    if (this.#lifted === cup) return this.#putDown();
    const poured = tryPour(position, { from: this.#lifted, to: cup });
    return "fault" in poured ? this.#refuse(poured) : this.#pour(poured);
  }

  /** @param {number} cup */
  #pickUp(cup) {
    const lifted = tryLift(this.#game.position, cup);
    if ("fault" in lifted) return this.#refuse(lifted);
    this.#lift(cup);
    sounds.lift();
    this.#booth.narrate(`Lifted cup ${cup + 1}, with ${lifted.color} on top.`);
  }

  #putDown() {
    if (this.#lifted === undefined) return;
    this.#booth.narrate(`Put cup ${this.#lifted + 1} down.`);
    this.#lift(undefined);
    sounds.putDown();
  }

  /** @param {number | undefined} cup */
  #lift(cup) {
    this.#lifted = cup;
    this.#board.lift(cup);
  }

  /** @param {Obstacle} obstacle */
  #refuse(obstacle) {
    const why = describeObstacle(this.#game.position, obstacle, this.#lifted);
    this.#lift(undefined);
    this.#board.shake(obstacle.cup);
    sounds.refuse();
    this.#booth.say(why, "worried");
    this.#watchForDeadEnd();
  }

  /** @param {Poured} poured */
  #pour(poured) {
    const before = this.#game.position;
    this.#game.make({ from: poured.from, to: poured.to });
    noteLastOrder(this.#order);
    const after = this.#game.position;
    const atRest = this.#board.pour(poured, after);
    const verb = after.variant.movesBalls ? "Moved" : "Poured";
    const effects = describeEffects(before, poured, after);
    this.#booth.narrate([`${verb} ${describePour(poured, after.variant)}.`, ...effects].join(" "));
    this.#moveOn(...remarkOn(this.#game, before, effects));
    if (!this.#game.isFinished) return;
    const stall = { booth: this.#booth, order: this.#order, game: this.#game };
    finishOrder({ ...stall, playAgain: () => this.restart() }, atRest, this.#thisPosition);
  }

  /** @param {string} remark */
  #jump(remark) {
    this.#board.show(this.#game.position);
    sounds.putDown();
    this.#moveOn(remark);
  }

  /**
   * Brings everything but the cups up to date with a new position.
   * @param {Remark} remark
   */
  #moveOn(...remark) {
    const { canUndo, canRestart, cupsLeft, isFinished, turns, level, stars } = this.#game;
    const playing = !isFinished;
    this.#thisPosition = this.#positions.next();
    this.#lift(undefined);
    this.#arrows.refresh();
    enable(this.#tools.undo, playing && canUndo);
    enable(this.#tools.restart, canRestart);
    enable(this.#tools.addCup, playing && cupsLeft > 0);
    enable(this.#tools.hint, playing);
    this.#booth.tally.replaceChildren(tally(turns.length, "pour", level.starLimits, stars));
    this.#booth.say(...remark);
    if (playing) this.#watchForDeadEnd();
  }

  #askForHint() {
    this.#booth.ask(
      this.#thisPosition,
      () => fetchHint(this.#game, this.#thisPosition),
      (hint) => {
        if (hint.status !== "unknown") this.#game.noteHint();
        this.#advise(hint);
      },
    );
  }

  /**
   * Tells of a plain dead end at once, then asks the service for the ways out. Nobody asked for
   * that hint, so only a dead end is worth a word, and a failure none.
   */
  async #watchForDeadEnd() {
    if (!looksStuck(this.#game.position)) return;
    const reason = plainDeadEnd(this.#game.position);
    if (reason) this.#booth.say(...deadEndWarning(reason));
    const signal = this.#thisPosition;
    const hint = await fetchHint(this.#game, signal).catch(() => undefined);
    if (hint?.status === "stuck" && !signal.aborted) this.#advise(hint);
  }

  /** @param {Schemas["WaterSortHint"]} hint */
  #advise(hint) {
    if (hint.move?.from !== this.#lifted) this.#lift(undefined);
    this.#board.mark(hint.move);
    this.#booth.say(...advice(hint, this.#game, this));
  }
}
