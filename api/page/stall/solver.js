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
import { counted } from "../common/words.js";
import { paletteFor } from "./palettes.js";
import { describePour } from "./phrases.js";
import { afterPour, carry, positionOf } from "./rules.js";
import { walkthrough } from "./walkthrough.js";

/** @import { Schemas } from "../common/api.js" */
/** @import { Booth } from "../common/booth.js" */

const EXAMPLE = "kiwi lemon grape kiwi\nlemon grape kiwi lemon\ngrape kiwi lemon grape\n-\n-";
/** A level with every flavour, asked for only for its palette. */
const ALL_FLAVOURS = { colors: 20, capacity: 3, empty_cups: 4, code: "palette" };

/**
 * Fills the booth, and gives the form that goes with it.
 * @param {Booth} booth
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export function showSolver(booth, query, signal) {
  const typed = pick(query, ["layout", "order", "rules", "capacity"]);
  const layout = typed.layout || EXAMPLE;
  const puzzle = {
    layout,
    order: typed.order || undefined,
    rules: typed.rules || undefined,
    capacity: typed.capacity ? numberOrText(typed.capacity) : undefined,
  };
  booth.name("Solve my board", typed.layout ? "From another game" : "An example");
  booth.ask(
    signal,
    () => solve(puzzle, signal),
    ([solution, flavours]) => {
      if (solution.moves?.length) return showSolution(booth, solution, flavours, signal);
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
  const flavours = call("WaterSortLevel", "water-sort/generate", { query: ALL_FLAVOURS, signal })
    .then(({ palette }) => palette)
    .catch(() => []);
  const options = { query: { states: true }, json: puzzle, signal };
  const solution = call("WaterSortSolution", "water-sort/solve", options).catch((error) => {
    const namesCup = error instanceof Failure && /\bcups? \d/i.test(error.message);
    throw namesCup ? new Failure(`${error.message} (Cup 0 is your first.)`, false) : error;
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
 * @param {Schemas["WaterSortSolution"]} solution
 * @param {Schemas["Flavour"][]} flavours
 * @param {AbortSignal} signal
 */
function showSolution(booth, { moves = [], optimal }, flavours, signal) {
  const [first, ...rest] = turnsOf(moves);
  if (!first) return;
  const length = counted(moves.length, "pour");
  const found = optimal ? `It takes ${length}, no fewer.` : `I found ${length}; fewer may do.`;
  const palette = paletteFor(first.before.cups.flat(), flavours);
  const { board, stepper } = walkthrough([first, ...rest], palette, signal, (step) => {
    const coming = step === 0 ? first : rest[step - 1];
    if (!coming) return booth.say(`Sorted, in ${length}!`, "glad");
    const lead = step === 0 ? `${found} First:` : `Next, ${step + 1} of ${moves.length}:`;
    booth.say(`${lead} ${describePour(coming.poured)}.`);
  });
  booth.stage.replaceChildren(board.shelves);
  booth.setCounter(board.counter);
  booth.setTools(stepper.buttons);
}

/**
 * The page never reads a layout itself: the start is the first state with its pour taken back,
 * and the last state, whose cups are full, gives their height.
 * @param {Schemas["WaterSortMove"][]} moves
 */
function turnsOf(moves) {
  const pours = moves.map(({ from, to, color, layers }) => ({
    from: from ?? 0,
    to: to ?? 0,
    color: color ?? "",
    layers: layers ?? 0,
  }));
  const [first] = pours;
  if (!first) return [];
  const start = carry(moves[0]?.after ?? [], { ...first, from: first.to, to: first.from });
  const capacity = Math.max(...(moves.at(-1)?.after ?? []).map((cup) => cup.length));
  let position = positionOf(start, capacity);
  return pours.map((poured) => {
    const before = position;
    position = afterPour(before, poured);
    return { before, poured };
  });
}
