// Presents a game of water sort: the cups, the taps on them, and the extra cup.

import { sounds } from "../audio/effects.js";
import { isEmbedded } from "../embed/messages.js";
import { GameController } from "../game/controller.js";
import { printTool } from "../game/print-tool.js";
import { ArrowGroup } from "../ui/arrow-keys.js";
import { enable, set, tool } from "../ui/dom.js";
import { sentences, t } from "../ui/words.js";
import { BoardView } from "../water-sort/board-view.js";
import { colorName } from "../water-sort/color-names.js";
import { looksStuck, plainDeadEnd } from "../water-sort/dead-ends.js";
import { houseRulesTool } from "../water-sort/house-rules.js";
import { describeEffects, describeObstacle, pourValues } from "../water-sort/phrases.js";
import { tryLift, tryPour } from "../water-sort/rules.js";
import { notePour, noteServed } from "./bookmarks.js";
import { fetchHint } from "./hints.js";
import { settingsLike } from "./level.js";
import {
  CUP_PRICE,
  cupsAdded,
  deadEndWarning,
  greeting,
  remarkOnHint,
  remarkOnPour,
} from "./remarks.js";
import { shareOrder, showResult, stampResult } from "./result.js";

/** @import { Presenter } from "../game/controller.js" */
/** @import { Schemas } from "../service/api.js" */
/** @import { Shell, Remark } from "../ui/shell.js" */
/** @import { Obstacle } from "../water-sort/rules.js" */
/** @import { Game, Move, Turn } from "./game.js" */
/** @import { Order } from "./orders.js" */

/** @implements {Presenter<Move, Schemas["WaterSortHint"]>} */
export class OrderPresenter {
  noun = "pour";
  canUndoFinish = false;
  /** @type {GameController<Move, Schemas["WaterSortHint"]>} */
  controller;

  /** @type {number | undefined} */
  #lifted;
  #shell;
  #order;
  #game;
  #board;
  #arrows;
  #addCup = tool("add-cup", t("tool-extra-cup"), () => this.#addCups(1));
  /** Resolves when the cups of the last pour are at rest. */
  #atRest = Promise.resolve();
  /** Ends when the position changes. */
  #thisPosition;
  /** @type {Remark | undefined} What Pip says of this position, if it is a dead end. */
  #deadEnd;
  /** Why the last tap in this position was refused. */
  #refusal = "";

  /**
   * @param {Shell} shell
   * @param {Order} order
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(shell, order, game, signal) {
    this.#shell = shell;
    this.#order = order;
    this.#game = game;
    this.#thisPosition = signal;
    this.#board = new BoardView(game.start, game.level.palette, signal, (cup) => this.#tap(cup));
    this.#arrows = new ArrowGroup(this.#board.element, signal);
    this.controller = new GameController(shell, game, this, signal);

    const { undo, restart, hint } = this.controller.tools;
    const print = printTool("water-sort", game.level.puzzle, settingsLike(game.start));
    const handouts = isEmbedded ? [] : [print, shareOrder(order, signal)];
    set(this.#addCup, { title: t("extra-cup-price"), "data-price": CUP_PRICE });
    shell.stage.replaceChildren(this.#board.element);
    shell.setCounter(this.#board.counter, houseRulesTool(game.start, signal), ...handouts);
    shell.setTools([undo, restart, this.#addCup, hint]);
    stampResult(shell, order);
  }

  greeting() {
    return greeting(this.#order, this.#game);
  }

  /** @returns {Remark} */
  remarkOnRestart() {
    return [t(this.#game.canUndo ? "restarted-with-undo" : "restarted")];
  }

  show() {
    this.#board.show(this.#game.position);
  }

  announceJump() {
    sounds.putDown();
  }

  showMove() {
    const { position, turns } = this.#game;
    const { before, poured } = /** @type {Turn} */ (turns.at(-1));
    notePour(this.#order);
    this.#atRest = this.#board.pour(poured, position);

    const effects = describeEffects(before, poured, position);
    this.#shell.narrate(
      sentences(t("pour-made", pourValues(poured, position.variant)), ...effects),
    );
    return remarkOnPour(this.#game, before, effects);
  }

  /** @param {AbortSignal} signal */
  refresh(signal) {
    const { isFinished, cupsLeft } = this.#game;
    [this.#thisPosition, this.#deadEnd, this.#refusal] = [signal, undefined, ""];
    this.#lift(undefined);
    this.#arrows.refresh();
    enable(this.#addCup, !isFinished && cupsLeft > 0);
    if (!isFinished) this.#watchForDeadEnd();
  }

  score() {
    const { turns, level, stars } = this.#game;
    return { moves: turns.length, limits: level.par?.starLimits, stars };
  }

  /** @param {AbortSignal} signal */
  fetchHint(signal) {
    return fetchHint(this.#game, signal);
  }

  /** @param {Schemas["WaterSortHint"]} hint */
  showHint(hint) {
    if (hint.move?.from !== this.#lifted) this.#lift(undefined);
    this.#board.mark(hint.move);
    const remark = remarkOnHint(hint, this.#game, {
      undoMoves: (count) => this.controller.undoMoves(count),
      addCups: (count) => this.#addCups(count),
      restart: () => this.controller.restart(),
    });
    if (hint.status === "stuck") this.#deadEnd = remark;
    return remark;
  }

  submission() {
    const { hash, date } = this.#order;
    const address = hash.replace("#/stall", "#/water-sort");
    return { kind: "water-sort", address, date, ...this.#game.toSubmission() };
  }

  history() {
    return this.#game.toHistory();
  }

  /**
   * @param {Map<string, number>} starsBefore
   * @param {AbortSignal} signal
   */
  celebrate(starsBefore, signal) {
    const [shell, order, game] = [this.#shell, this.#order, this.#game];
    const playAgain = () => this.controller.restart();
    noteServed(order);
    return showResult({ shell, order, game, starsBefore, playAgain }, this.#atRest, signal);
  }

  /** @param {number} count */
  #addCups(count) {
    for (let added = 0; added < count; added++) this.#game.addCup();
    this.controller.jump(cupsAdded(this.#game, count));
  }

  /** @param {number} cup */
  #tap(cup) {
    const { position } = this.#game;
    if (this.#game.isFinished) return;
    if (this.#lifted === undefined) return this.#pickUp(cup);
    if (this.#lifted === cup) return this.putDown();
    const poured = tryPour(position, { from: this.#lifted, to: cup });
    return "fault" in poured
      ? this.#refuse(poured)
      : this.controller.make({ from: poured.from, to: poured.to });
  }

  /** @param {number} cup */
  #pickUp(cup) {
    const lifted = tryLift(this.#game.position, cup);
    if ("fault" in lifted) return this.#refuse(lifted);
    this.#lift(cup);
    sounds.lift();
    this.#shell.narrate(t("cup-lifted", { cup: cup + 1, color: colorName(lifted.color) }));
  }

  putDown() {
    if (this.#lifted === undefined) return;
    this.#shell.narrate(t("cup-put-down", { cup: this.#lifted + 1 }));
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
    this.#refusal = describeObstacle(this.#game.position, obstacle, this.#lifted);
    this.#lift(undefined);
    this.#board.shake(obstacle.cup);
    sounds.refuse();
    this.#sayTrouble();
  }

  /** Says why a tap was refused, and keeps the ways out of a dead end on offer. */
  #sayTrouble() {
    const [deadEnd = "", , offers] = this.#deadEnd ?? [];
    this.#shell.say(sentences(this.#refusal, deadEnd), "worried", offers);
  }

  /**
   * Tells of a plain dead end at once, then asks the service for the ways out. Nobody asked for
   * that hint, so Pip speaks only if it confirms a dead end, and says nothing of a failure.
   */
  async #watchForDeadEnd() {
    if (!looksStuck(this.#game.position)) return;
    const reason = plainDeadEnd(this.#game.position);
    this.#deadEnd = reason && deadEndWarning(reason);
    if (reason) this.#sayTrouble();
    const signal = this.#thisPosition;
    const hint = await this.fetchHint(signal).catch(() => undefined);
    if (hint?.status !== "stuck" || signal.aborted) return;
    this.showHint(hint);
    this.#sayTrouble();
  }
}
