// The visitor's own try at turning the cups.

import { call } from "../common/api.js";
import { enable, tool } from "../common/dom.js";
import { bindKeys } from "../common/keys.js";
import { Latest } from "../common/motion.js";
import { Play } from "../common/play.js";
import { sounds } from "../common/sound.js";
import { starRow } from "../common/star-row.js";
import { counted, listed } from "../common/words.js";
import { GOAL, turnsOf } from "./table.js";

/** @import { Booth } from "../common/booth.js" */
/** @import { Puzzle, Table } from "./table.js" */

/** "cups 1 and 3". @param {number[]} cups */
export const cupNames = (cups) =>
  `${cups.length === 1 ? "cup" : "cups"} ${listed(cups.toSorted((a, b) => a - b).map((cup) => cup + 1))}`;

/**
 * A play whose state is the cups turned in each move.
 * @param {Puzzle} puzzle
 * @returns {Play<number[][], { cups: number[] }>}
 */
function savedPlay({ cups, flips, sides }) {
  const all = Array.from({ length: cups }, (_, cup) => cup);
  return new Play(`hypercups/${cups}/${flips}/${sides}`, {
    start: /** @type {number[][]} */ ([]),
    after(moves, move) {
      const turned = all.filter((cup) => Array.isArray(move.cups) && move.cups.includes(cup));
      return turned.length === flips ? [...moves, turned] : undefined;
    },
    isFinished: (moves) => all.every((cup) => turnsOf(cup, moves) % sides === GOAL),
  });
}

/**
 * @param {Booth} booth
 * @param {Table} table
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {HTMLElement[]} The tools for it.
 */
export function startAttempt(booth, table, puzzle, signal) {
  const play = savedPlay(puzzle);
  /** @type {number[]} */
  let picked = [];
  const positions = new Latest(signal);
  let thisPosition = signal;
  const task = `Tap ${counted(puzzle.flips, "cup")} to turn. Get every cup onto side ${GOAL}, the green dot.`;
  const options = () => ({
    json: { puzzle, moves: play.state.map((cups) => ({ cups })) },
    signal: thisPosition,
  });

  const undo = tool("undo", "Undo", () =>
    moveOn(play.undo() === "restart" ? "Here is your last try again." : "Took a move back."),
  );
  const restart = tool("restart", "Restart", () => {
    play.restart();
    moveOn(task);
  });
  const hint = tool("hint", "Hint", askForHint);

  /** @param {string} remark */
  function moveOn(remark) {
    [picked, thisPosition] = [[], positions.next()];
    table.show(play.state);
    table.allowTaps(!play.isFinished && puzzle.flips <= puzzle.cups);
    enable(undo, play.canUndo);
    enable(restart, play.canRestart);
    enable(hint, !play.isFinished);
    booth.setCounter();
    booth.say(remark);
    if (play.isFinished) askForScore();
  }

  /** @param {number[]} cups */
  function pick(cups) {
    picked = cups;
    table.pick(picked);
  }

  /** @param {number} cup */
  function tap(cup) {
    pick(picked.includes(cup) ? picked.filter((other) => other !== cup) : [...picked, cup]);
    if (picked.length < puzzle.flips) {
      sounds.lift();
      return booth.narrate(`Pick ${puzzle.flips - picked.length} more.`);
    }
    sounds.putDown();
    play.make({ cups: picked });
    moveOn(`Move ${play.state.length}: you turned ${cupNames(picked)}.`);
  }

  function askForHint() {
    booth.ask(
      thisPosition,
      () => call("HypercupsHint", "hypercups/hint", options()),
      ({ move, moves_left, reason }) => {
        if (!move?.cups) return booth.say(reason?.text ?? "I ran out of time to think.", "worried");
        pick([]);
        table.mark(move.cups);
        const left = moves_left ? ` You can finish in ${counted(moves_left, "move")}.` : "";
        booth.say(`Turn ${cupNames(move.cups)}.${left}`, "glad");
      },
    );
  }

  function askForScore() {
    booth.ask(
      thisPosition,
      () => call("HypercupsScore", "hypercups/score", options()),
      ({ move_count, fewest_moves, stars }) => {
        const par =
          move_count === fewest_moves
            ? "Nobody can do it in fewer."
            : fewest_moves
              ? `It can be done in ${fewest_moves}.`
              : "";
        booth.say(`All turned, in ${counted(move_count, "move")}! ${par}`, "glad");
        if (stars) booth.setCounter(starRow(stars));
        sounds.win();
      },
    );
  }

  table.onTap = tap;
  bindKeys({ undo, hint, putDown: () => pick([]) }, signal);
  play.followOtherTabs(signal, () => moveOn("You played on in another tab."));
  moveOn(puzzle.flips <= puzzle.cups ? task : "There are too few cups for even one move.");
  return [undo, restart, hint];
}
