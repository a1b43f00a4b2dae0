// Sets a puzzle of jugs or hypercups up in a booth, for the visitor to try or to watch.

import { call } from "../common/api.js";
import { enable, tool } from "../common/dom.js";
import { isEmbedded } from "../common/embedding.js";
import { Latest } from "../common/motion.js";
import { printTool } from "../common/print-tool.js";
import { rulesTool } from "../common/rules-tool.js";
import { shareTool } from "../common/share.js";
import { Stepper } from "../common/stepper.js";
import { counted } from "../common/words.js";
import { Attempt } from "./attempt.js";
import { graphTool } from "./graph.js";
import { addressOf } from "./source.js";

/** @import { Booth } from "../common/booth.js" */
/** @import { Scene } from "./attempt.js" */
/** @import { Kind, Par, Source } from "./source.js" */

/**
 * @param {Booth} booth
 * @param {Kind<any, any>} kind
 * @param {Source} source
 * @param {AbortSignal} signal
 */
export function openPuzzle(booth, kind, source, signal) {
  booth.name(...kind.sign);
  booth.ask(
    signal,
    () => source.fetch(signal),
    ({ puzzle, par }) => {
      booth.name(...kind.describe(puzzle));
      const board = kind.setUp(puzzle, signal);
      if (typeof board === "string") return booth.say(`${verdict(par)}. ${board}`, "worried");
      booth.stage.append(board.element);
      const scene = { booth, kind, source, puzzle, par, board };
      tryIt(scene, new Latest(signal));
    },
  );
}

/** @param {Pick<Par, "status" | "fewest_moves">} par */
export function verdict({ status, fewest_moves }) {
  if (status === "unsolvable") return "It cannot be done";
  if (status !== "solved") return "I could not tell if it can be done";
  return fewest_moves ? `It can be done in ${counted(fewest_moves, "move")}` : "It can be done";
}

/**
 * @param {Scene<any>} scene
 * @param {Latest} modes
 */
function tryIt(scene, modes) {
  const { booth, kind, puzzle, par, board } = scene;
  const signal = modes.next();
  const tools = Object.values(new Attempt(scene, signal).tools);
  const rules = rulesTool(board.goal, board.houseRules, signal);
  // A site has the moves scored, so nothing in an embed gives the whole answer away.
  if (isEmbedded) {
    booth.setCounter(rules);
    return booth.setTools(tools);
  }
  const watch = tool("play", "Watch", () => {
    const request = () => call("JugsSolution", `${kind.name}/solve`, { json: puzzle, signal });
    booth.ask(signal, request, ({ moves, moves_omitted }) => {
      if (moves) watchIt(scene, modes, moves);
      else if (moves_omitted) booth.say(`${verdict(par)}. That is too many to show.`);
      else booth.say("I ran out of time to find the way.", "worried");
    });
  });
  watch.title = "Watch the shortest way";
  booth.setCounter(rules, ...handouts(scene, signal));
  booth.setTools([...tools, enable(watch, par.status !== "unsolvable")]);
}

/**
 * @param {Scene<any>} scene
 * @param {AbortSignal} signal
 */
function handouts({ booth, kind, source, puzzle }, signal) {
  const text = `${kind.describe(puzzle).join(" ")}.`;
  // The link holds the puzzle itself, which is shorter than a code and its settings.
  const hash = source.date ? source.hash : addressOf(kind, puzzle);
  return [
    graphTool(booth, kind, puzzle, signal),
    printTool(kind.name, puzzle, kind.settingsLike(puzzle)),
    shareTool(() => ({ text, hash }), signal),
  ];
}

/**
 * @param {Scene<any>} scene
 * @param {Latest} modes
 * @param {object[]} moves
 */
function watchIt(scene, modes, moves) {
  const { booth, board } = scene;
  let last = board.start;
  const positions = moves.map((move) => (last = board.after(last, move)?.position ?? last));

  /** @type {(step: number, isOneOn: boolean) => void} */
  const show = (step, isOneOn) => {
    const [move, position = board.start] = [moves[step - 1], positions[step - 1]];
    board.show(position, isOneOn ? move : undefined);
    booth.narrate(board.inWords(position));
    if (!move) {
      return booth.say(`From the start, the shortest way takes ${counted(moves.length, "move")}.`);
    }
    board.mark(move);
    const text = `Move ${step} of ${moves.length}: ${board.instruct(move)}.`;
    if (step < moves.length) booth.say(text);
    else booth.say(`${text} ${board.praise}!`, "glad");
  };
  board.allowTaps();
  const stepper = new Stepper({ count: moves.length, noun: "move", show, signal: modes.next() });
  booth.setTally();
  booth.setCounter(tool("back", "Try it myself", () => tryIt(scene, modes)));
  booth.setTools(stepper.buttons);
  stepper.playOn();
}
