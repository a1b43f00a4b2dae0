// Water jugs.

import { pick, queryText } from "../common/address.js";
import { call, urlOf } from "../common/api.js";
import { Booth } from "../common/booth.js";
import { html } from "../common/dom.js";
import { settleOn } from "../common/history.js";
import { Latest } from "../common/motion.js";
import { shareTool } from "../common/share.js";
import { Stepper } from "../common/stepper.js";
import { counted, listed } from "../common/words.js";
import { readAmount, readAmounts } from "./amounts.js";
import { makeForm, ownForm } from "./forms.js";
import { JugShelf } from "./shelf.js";

/** @import { Schemas } from "../common/api.js" */
/** @import { Visit } from "../common/history.js" */

const PUZZLES_A_SHEET = 6;
const CLASSIC = { capacities: "5,3", target: "4" };
const DEFAULT_SETTINGS = { jugs: "2", min_moves: "4", max_moves: "8", code: "" };
const RULE = "The jugs have no marks, so a pour goes on until one is empty or the other is full.";
/** As in the service's own codes: no vowels, and nothing that looks like something else. */
const CODE_LETTERS = "23456789bcdfghjkmnpqrstvwxz";

/**
 * @param {Visit} visit
 * @param {AbortSignal} signal
 */
export function showJugs({ path, query, isFromOutside }, signal) {
  const booth = new Booth("lagoon");
  booth.name("Water jugs", "Fill, empty and pour");
  const isMade = path[0] === "make";
  const settings = isMade
    ? pick(query, ["jugs", "min_moves", "max_moves", "code"])
    : DEFAULT_SETTINGS;
  const isOwn = query.has("capacities");
  const own = isOwn ? pick(query, ["capacities", "target"]) : CLASSIC;
  if (isMade) showMade(booth, withCode(settings), signal);
  else showOwn(booth, own, signal);
  const sheets = new Latest(signal);
  const printSheet = (/** @type {Record<string, string>} */ chosen) =>
    openSheet(booth, withCode(chosen), sheets.next());
  const forms = [
    makeForm(settings, isFromOutside && isMade, printSheet),
    ownForm(own, isFromOutside && isOwn),
  ];
  return [booth.element, html("div", { class: "cards" }, ...forms)];
}

/**
 * Draws a code if there is none. Left to the service, the same request would never give the same
 * puzzle again.
 * @param {Record<string, string>} settings
 */
function withCode(settings) {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  const drawn = Array.from(bytes, (byte) => CODE_LETTERS[byte % CODE_LETTERS.length]);
  return { ...settings, code: settings.code?.trim() || drawn.toSpliced(4, 0, "-").join("") };
}

/**
 * Asks for the pack first, so that settings which allow no sheet get a plain word, not bare JSON.
 * @param {Booth} booth
 * @param {Record<string, string>} settings
 * @param {AbortSignal} signal
 */
function openSheet(booth, settings, signal) {
  const query = { ...settings, count: PUZZLES_A_SHEET };
  booth.element.scrollIntoView({ block: "nearest" });
  booth.ask(
    signal,
    () => call("JugsPack", "jugs/pack", { query, signal }),
    () => {
      booth.say("Here is your sheet.", "glad");
      location.assign(urlOf("jugs/sheet", query));
    },
  );
}

/**
 * @param {Booth} booth
 * @param {Record<string, string>} settings
 * @param {AbortSignal} signal
 */
function showMade(booth, settings, signal) {
  settleOn(`#/jugs/make${queryText(settings)}`);
  const query = { ...settings, solution: true };
  booth.ask(
    signal,
    () => call("JugsLevel", "jugs/generate", { query, signal }),
    ({ puzzle, moves, fewest_moves }) => {
      showPuzzle(booth, puzzle, { status: "solved", moves, fewest_moves }, signal);
    },
  );
}

/**
 * @param {Booth} booth
 * @param {typeof CLASSIC} typed
 * @param {AbortSignal} signal
 */
function showOwn(booth, typed, signal) {
  settleOn(`#/jugs${queryText(typed)}`);
  const json = { capacities: readAmounts(typed.capacities), target: readAmount(typed.target) };
  booth.ask(
    signal,
    () => call("JugsSolution", "jugs/solve", { json, signal }),
    (solution) => {
      const puzzle = { capacities: json.capacities.map(Number), target: Number(json.target) };
      showPuzzle(booth, puzzle, solution, signal);
    },
  );
}

/**
 * @param {Booth} booth
 * @param {Schemas["JugsPuzzle"]} puzzle
 * @param {Schemas["JugsSolution"]} solution
 * @param {AbortSignal} signal
 */
function showPuzzle(
  booth,
  { capacities, target },
  { status, reason, moves, fewest_moves },
  signal,
) {
  const goal = counted(target ?? 0, "litre");
  const shelf = new JugShelf(capacities, target ?? 0, signal);
  const jugs = `with ${capacities.length > 1 ? "jugs" : "a jug"} of ${listed(capacities)}`;
  // The link holds the puzzle itself, since a code needs its settings too.
  const hash = `#/jugs${queryText({ capacities: capacities.join(), target: target ?? 0 })}`;
  booth.name(`Measure ${goal}`, jugs);
  booth.stage.replaceChildren(shelf.element);
  booth.setCounter(shareTool(() => ({ text: `Measure ${goal} ${jugs}.`, hash }), signal));
  if (status === "unsolvable")
    return booth.say(`It cannot be done. ${reason?.text ?? ""}`, "worried");
  if (status !== "solved")
    return booth.say("I ran out of time. It may or may not be possible.", "worried");

  const length =
    typeof fewest_moves === "number"
      ? `It takes ${counted(fewest_moves, "move")}.`
      : "It can be done.";
  if (!moves) return booth.say(`${length} That is too many to show.`);

  /** @type {(step: number, isOneOn: boolean) => void} */
  const show = (step, isOneOn) => {
    const move = moves[step - 1];
    if (move && isOneOn) shelf.play(move);
    else shelf.show(move?.after ?? []);
    if (!move)
      return booth.say(`Fill, empty and pour until a jug holds ${goal}. ${length} ${RULE}`);
    const isLast = step === moves.length;
    const ending = isLast ? ` That makes ${goal}!` : "";
    booth.say(`Move ${step} of ${moves.length}: ${move.text}.${ending}`, isLast ? "glad" : "calm");
    booth.narrate(`The jugs hold ${listed(move.after ?? [])}.`);
  };
  booth.setTools(new Stepper({ count: moves.length, noun: "move", show, signal }).buttons);
}
