import { call } from "../common/api.js";
import { ArrowGroup } from "../common/arrows.js";
import { enable, set, tool } from "../common/dom.js";
import { bindKeys } from "../common/keys.js";
import { Latest } from "../common/motion.js";
import { sounds } from "../common/sound.js";
import { browserStore } from "../common/storage.js";
import { capitalised, counted } from "../common/words.js";
import { advice, CUP_PRICE, deadEndWarning, greeting } from "./advice.js";
import { Board } from "./board.js";
import { noteLastOrder } from "./last-order.js";
import { paletteOf } from "./palettes.js";
import { describePour } from "./phrases.js";
import { finishOrder, shareOrder, stampResult } from "./result.js";
import { looksStuck, plainDeadEnd, tryPour } from "./rules.js";
import { tally } from "./tally.js";

/** @import { Schemas } from "../common/api.js" */
/** @import { Booth } from "../common/booth.js" */
/** @import { Remark } from "./advice.js" */
/** @import { Game } from "./game.js" */
/** @import { Order } from "./orders.js" */
/** @import { Poured } from "./rules.js" */

const GOAL = "Fill each cup with one flavour, and I will serve it.";
const UNSAVED = "This browser will not save your game, so keep the page open.";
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
    addCup: tool("add-cup", "Extra cup", () => this.addCup()),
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
    this.#board = new Board(game.start, paletteOf(game.level), signal, (cup) => this.#tap(cup));
    this.#board.show(game.position);
    this.#arrows = new ArrowGroup(this.#board.shelves, signal);
    set(this.#tools.addCup, { title: "Costs one star if you use it", "data-price": CUP_PRICE });
    booth.stage.replaceChildren(this.#board.shelves);
    booth.setCounter(this.#board.counter, shareOrder(order, signal));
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

  addCup() {
    this.#game.addCup();
    const cup = this.#game.position.cups.length;
    this.#jump(`Here is cup ${cup}. It costs one star if you pour into it.`);
  }

  #undo() {
    this.#jump(UNDONE.get(this.#game.undo() ?? "") ?? "Took back 1 pour.");
  }

  /** @param {number} cup */
  #tap(cup) {
    const { position } = this.#game;
    if (this.#game.isFinished) return;
    if (this.#lifted === undefined) return this.#pickUp(cup);
    const poured = tryPour(position, { from: this.#lifted, to: cup });
    if (poured === "nothing") return this.#putDown();
    if (poured === "full") return this.#refuse(cup, `Cup ${cup + 1} is full.`);
    if (poured !== "mismatch") return this.#pour(poured);
    const [held = "", below] = [this.#lifted, cup].map((index) => position.cups[index]?.at(-1));
    this.#refuse(cup, `No ${held} on ${below}! Pour onto the same flavour or into an empty cup.`);
  }

  /** @param {number} cup */
  #pickUp(cup) {
    const top = this.#game.position.cups[cup]?.at(-1);
    if (!top) return this.#refuse(cup, `Cup ${cup + 1} is empty. Lift one with juice in it.`);
    this.#lift(cup);
    sounds.lift();
    this.#booth.narrate(`Lifted cup ${cup + 1}, with ${top} on top.`);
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

  /**
   * @param {number} cup
   * @param {string} why
   */
  #refuse(cup, why) {
    this.#lift(undefined);
    this.#board.shake(cup);
    sounds.refuse();
    this.#booth.say(why, "worried");
    this.#watchForDeadEnd();
  }

  /** @param {Poured} poured */
  #pour(poured) {
    this.#game.make({ from: poured.from, to: poured.to });
    noteLastOrder(this.#order.id);
    const atRest = this.#board.pour(poured, this.#game.position);
    this.#booth.narrate(`Poured ${describePour(poured)}.`);
    this.#moveOn(...this.#remarkOn(poured));
    if (!this.#game.isFinished) return;
    const stall = { booth: this.#booth, order: this.#order, game: this.#game };
    finishOrder({ ...stall, playAgain: () => this.restart() }, atRest, this.#thisPosition);
  }

  /**
   * @param {Poured} poured
   * @returns {Remark}
   */
  #remarkOn({ to, color }) {
    const { position, level, turns } = this.#game;
    const toGo = level.palette.length - position.served.length;
    if (turns.length === 1 && browserStore.hasUnsaved) return [UNSAVED, "worried"];
    if (position.served.includes(to)) {
      return [`${capitalised(color)} is served! ${toGo || "None"} to go.`, "glad"];
    }
    return [position.served.length > 0 ? `${counted(toGo, "juice")} to go.` : GOAL];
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
    const { canUndo, canRestart, canAddCup, isFinished } = this.#game;
    const playing = !isFinished;
    this.#thisPosition = this.#positions.next();
    this.#lift(undefined);
    this.#arrows.refresh();
    enable(this.#tools.undo, playing && canUndo);
    enable(this.#tools.restart, canRestart);
    enable(this.#tools.addCup, playing && canAddCup);
    enable(this.#tools.hint, playing);
    this.#booth.tally.replaceChildren(tally(this.#game));
    this.#booth.say(...remark);
    if (playing) this.#watchForDeadEnd();
  }

  #fetchHint() {
    const json = this.#game.toRequest(this.#game.extraCups);
    return call("WaterSortHint", "water-sort/hint", { json, signal: this.#thisPosition });
  }

  #askForHint() {
    this.#booth.ask(
      this.#thisPosition,
      () => this.#fetchHint(),
      (hint) => this.#advise(hint),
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
    const hint = await this.#fetchHint().catch(() => undefined);
    if (hint?.status === "stuck" && !signal.aborted) this.#advise(hint);
  }

  /** @param {Schemas["WaterSortHint"]} hint */
  #advise(hint) {
    if (hint.move?.from !== this.#lifted) this.#lift(undefined);
    this.#board.mark(hint.move);
    this.#booth.say(...advice(hint, this.#game, this));
  }
}
