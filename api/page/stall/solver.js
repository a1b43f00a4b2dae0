// Solves a board typed in from another game.

import { pick } from "../common/address.js";
import { call, drawing, Failure } from "../common/api.js";
import { html } from "../common/dom.js";
import {
  addressForm,
  choiceField,
  field,
  fieldRow,
  numberField,
  numberOrText,
} from "../common/forms.js";
import { withCupNote } from "../common/refusals.js";
import { counted } from "../common/words.js";
import { fetchFlavours, paletteFor } from "./palettes.js";
import { describePour } from "./phrases.js";
import { afterPour } from "./rules.js";
import { readingOf, startOf } from "./start.js";
import { walkthrough } from "./walkthrough.js";

/** @import { Schemas } from "../common/api.js" */
/** @import { Booth } from "../common/booth.js" */
/** @import { Puzzle } from "./start.js" */

const EXAMPLE = "kiwi lemon grape kiwi\nlemon grape kiwi lemon\ngrape kiwi lemon grape\n-\n-";

/**
 * Fills the booth, and gives the form that goes with it.
 * @param {Booth} booth
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export function showSolver(booth, query, signal) {
  const typed = pick(query, ["layout", "order", "rules", "capacity"]);
  const layout = typed.layout || EXAMPLE;
  const puzzle = /** @type {Puzzle} */ ({
    layout,
    order: typed.order || undefined,
    rules: typed.rules || undefined,
    capacity: typed.capacity ? numberOrText(typed.capacity) : undefined,
  });
  booth.name("Solve my board", typed.layout ? "From another game" : "An example");
  booth.ask(
    signal,
    () => solve(puzzle, signal),
    ([solution, flavours]) => {
      if (solution.moves?.length) return showSolution(booth, puzzle, solution, flavours, signal);
      if (solution.status === "solved") booth.say("This board is sorted already.", "glad");
      else booth.say(whyNot(solution), "worried");
      showAsRead(booth, puzzle, signal);
    },
  );

  const board = {
    name: "layout",
    rows: 6,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
  };
  return addressForm(
    { title: "Type in a board", route: "#/stall/solve", submit: "Solve it" },
    field("Cups, one a line", html("textarea", board, layout)),
    html(
      "p",
      { class: "note" },
      "Use words or letters for colours, and - for an empty cup. ABAB/BABA/-/- works too.",
    ),
    fieldRow(
      choiceField(
        "Each cup is written",
        { name: "order", value: typed.order },
        { "": "Bottom first", top_first: "Top first" },
      ),
      numberField("Layers a cup", {
        name: "capacity",
        value: typed.capacity,
        max: 16,
        placeholder: "As typed",
      }),
    ),
    choiceField(
      "A move takes",
      { name: "rules", value: typed.rules },
      { "": "All of the top colour (water)", ball: "One layer (balls)" },
    ),
  );
}

/**
 * @param {object} puzzle
 * @param {AbortSignal} signal
 */
async function solve(puzzle, signal) {
  const flavours = fetchFlavours(signal);
  const options = { query: { states: true }, json: puzzle, signal };
  const solution = call("WaterSortSolution", "water-sort/solve", options).catch((error) => {
    const isRefusal = error instanceof Failure && error.detail;
    throw isRefusal ? new Failure(withCupNote(error.message), false) : error;
  });
  return Promise.all([solution, flavours]);
}

/** @param {Schemas["WaterSortSolution"]} solution */
function whyNot({ status, reason }) {
  if (status !== "unsolvable") return "I ran out of time. It may or may not have a solution.";
  return `This board cannot be solved. ${reason?.text ?? ""} Is it the right way up?`;
}

/**
 * With no pours to show, the service's drawing at least shows how the board was read.
 * @param {Booth} booth
 * @param {object} puzzle
 * @param {AbortSignal} signal
 */
async function showAsRead(booth, puzzle, signal) {
  const src = await drawing("water-sort", puzzle, signal).catch(() => undefined);
  if (src)
    booth.stage.append(html("img", { class: "drawing", src, alt: "The board as it was read" }));
}

/**
 * @param {Booth} booth
 * @param {Puzzle} puzzle
 * @param {Schemas["WaterSortSolution"]} solution
 * @param {Schemas["Flavour"][]} flavours
 * @param {AbortSignal} signal
 */
function showSolution(booth, puzzle, { moves = [], optimal }, flavours, signal) {
  const [first, ...rest] = turnsOf(puzzle, moves);
  if (!first) return;
  const length = counted(moves.length, "pour");
  const found = optimal ? `It takes ${length}, no fewer.` : `I found ${length}; fewer may do.`;
  const palette = paletteFor(first.before, flavours);
  const { board, stepper } = walkthrough([first, ...rest], palette, signal, (step) => {
    const coming = step === 0 ? first : rest[step - 1];
    if (!coming) return booth.say(`Sorted, in ${length}!`, "glad");
    const lead = step === 0 ? `${found} First:` : `Next, ${step + 1} of ${moves.length}:`;
    booth.say(`${lead} ${describePour(coming.poured, coming.before.variant)}.`);
  });
  booth.stage.replaceChildren(board.shelves);
  booth.setCounter(board.counter);
  booth.setTools(stepper.buttons);
}

/**
 * @param {Puzzle} puzzle
 * @param {Schemas["WaterSortMove"][]} moves
 */
function turnsOf(puzzle, moves) {
  let position = startOf(puzzle, readingOf(moves));
  return moves.map(({ from, to, color, layers }) => {
    const before = position;
    const poured = { from: from ?? 0, to: to ?? 0, color: color ?? "", layers: layers ?? 0 };
    position = afterPour(before, poured);
    return { before, poured };
  });
}
