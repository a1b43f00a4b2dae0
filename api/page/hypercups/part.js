// Hypercups.

import { pick, queryText } from "../common/address.js";
import { call } from "../common/api.js";
import { Booth } from "../common/booth.js";
import { enable, html, tool } from "../common/dom.js";
import { addressForm, fieldRow, keepDraft, numberField } from "../common/forms.js";
import { settleOn } from "../common/history.js";
import { Latest } from "../common/motion.js";
import { sounds } from "../common/sound.js";
import { Stepper } from "../common/stepper.js";
import { counted } from "../common/words.js";
import { cupNames, startAttempt } from "./attempt.js";
import { Table } from "./table.js";
import { verdict, verdictCard } from "./verdict.js";

/** @import { Schemas } from "../common/api.js" */
/** @import { Visit } from "../common/history.js" */
/** @import { Puzzle } from "./table.js" */

const FIRST_PUZZLE = { cups: "5", flips: "2", sides: "3" };
const MOST_SHOWN = { cups: 30, sides: 12 };

/**
 * @param {Visit} visit
 * @param {AbortSignal} signal
 */
export function showHypercups({ query, isFromOutside }, signal) {
  const typed = query.has("cups") ? pick(query, ["cups", "flips", "sides"]) : FIRST_PUZZLE;
  settleOn(`#/hypercups${queryText(typed)}`);
  const booth = new Booth("teatime");
  booth.name("Hypercups", "Cups with any number of sides");

  const request = () => call("HypercupsCheck", "hypercups/check", { query: typed, signal });
  booth.ask(signal, request, (check) => {
    const puzzle = {
      cups: Number(typed.cups),
      flips: Number(typed.flips),
      sides: Number(typed.sides.trim() || 2),
    };
    const size = `${counted(puzzle.cups, "cup")} of ${counted(puzzle.sides, "side")}`;
    booth.name(size, `turned ${puzzle.flips.toLocaleString("en")} at a time`);
    booth.stage.append(verdictCard(puzzle, check));
    showTable(booth, puzzle, check, signal);
  });

  const form = addressForm(
    { title: "Choose your cups", route: "#/hypercups", submit: "Can it be done?" },
    html(
      "p",
      { class: "note" },
      "A move turns some cups on by one side. An ordinary cup has two sides: up and down.",
    ),
    fieldRow(
      numberField("Cups", { name: "cups", value: typed.cups, required: true }),
      numberField("Flips a move", { name: "flips", value: typed.flips, required: true }),
      numberField("Sides", { name: "sides", value: typed.sides, min: 2, placeholder: 2 }),
    ),
  );
  keepDraft(form, "hypercups", isFromOutside && query.has("cups"));
  return [booth.element, html("div", { class: "cards" }, form)];
}

/**
 * Sets the table, for the visitor to try or to watch.
 * @param {Booth} booth
 * @param {Puzzle} puzzle
 * @param {Schemas["HypercupsCheck"]} check
 * @param {AbortSignal} signal
 */
function showTable(booth, puzzle, check, signal) {
  if (puzzle.cups > MOST_SHOWN.cups || puzzle.sides > MOST_SHOWN.sides) {
    const limit = `My table only takes ${MOST_SHOWN.cups} cups of up to ${MOST_SHOWN.sides} sides.`;
    return booth.say(`${verdict(check)}. ${limit}`);
  }
  const table = new Table(puzzle, signal);
  const modes = new Latest(signal);
  booth.stage.append(html("div", { class: "table-place" }, table.element));

  function tryIt() {
    const mode = modes.next();
    const watch = tool("play", "Watch", () => {
      const options = { json: puzzle, signal: mode };
      booth.ask(mode, () => call("HypercupsSolution", "hypercups/solve", options), watchIt);
    });
    watch.title = "Watch the shortest way";
    booth.setTools([...startAttempt(booth, table, puzzle, mode), enable(watch, check.solvable)]);
  }

  /** @param {Schemas["HypercupsSolution"]} solution */
  function watchIt(solution) {
    if (!solution.moves) return booth.say("I ran out of time to find the way.", "worried");
    const moves = solution.moves.map(({ cups = [] }) => cups);
    const show = (/** @type {number} */ step) => {
      const [finished, made] = [step === moves.length, moves[step - 1]];
      table.show(moves.slice(0, step));
      if (!made)
        return booth.say(
          `From the start, the shortest way takes ${counted(moves.length, "move")}.`,
        );
      table.mark(made);
      sounds.putDown();
      const text = `Move ${step} of ${moves.length}: turn ${cupNames(made)}.`;
      booth.say(finished ? `${text} Done!` : text, finished ? "glad" : "calm");
    };
    const stepper = new Stepper({ count: moves.length, noun: "move", show, signal: modes.next() });
    table.allowTaps(false);
    booth.setCounter(tool("back", "Try it myself", tryIt));
    booth.setTools(stepper.buttons);
    stepper.playOn();
  }

  tryIt();
  if (!check.solvable && puzzle.flips <= puzzle.cups) {
    booth.say(
      `It cannot be done, but try! Tap ${counted(puzzle.flips, "cup")} to turn.`,
      "worried",
    );
  }
}
