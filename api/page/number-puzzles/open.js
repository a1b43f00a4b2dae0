// Sets a puzzle of jugs or hypercups up in a shell, for the visitor to try or to watch.

import { isEmbedded } from "../embed/messages.js";
import { printTool } from "../game/print-tool.js";
import { rulesTool } from "../game/rules-tool.js";
import { call } from "../service/api.js";
import { enable, tool } from "../ui/dom.js";
import { Latest } from "../ui/latest.js";
import { shareTool } from "../ui/share.js";
import { Stepper } from "../ui/stepper.js";
import { sentences, t } from "../ui/words.js";
import { graphTool } from "./graph.js";
import { NumberPuzzlePresenter } from "./presenter.js";
import { addressOf } from "./source.js";

/** @import { Shell } from "../ui/shell.js" */
/** @import { Kind } from "./kind.js" */
/** @import { OpenedPuzzle } from "./presenter.js" */
/** @import { Par, Source } from "./source.js" */

/**
 * @param {Shell} shell
 * @param {Kind<any, any>} kind
 * @param {Source} source
 * @param {AbortSignal} signal
 */
export function openPuzzle(shell, kind, source, signal) {
  shell.name(...kind.sign());
  shell.ask(
    signal,
    () => source.fetch(signal),
    ({ puzzle, par }) => {
      shell.name(...kind.describe(puzzle));
      const board = kind.setUp(puzzle, signal);
      if (typeof board === "string")
        return shell.say(sentences(verdictSentence(par), board), "worried");
      shell.stage.append(board.element);
      const opened = { shell, kind, source, puzzle, par, board };
      startPlaying(opened, new Latest(signal));
    },
  );
}

/** @param {Pick<Par, "status" | "fewest_moves">} par */
export function verdict({ status, fewest_moves }) {
  if (status === "unsolvable") return t("verdict-unsolvable");
  if (status !== "solved") return t("verdict-unknown");
  return fewest_moves ? t("verdict-moves", { count: fewest_moves }) : t("verdict-solvable");
}

/** @param {Par} par */
const verdictSentence = (par) => t("full-stop", { heading: verdict(par) });

/**
 * @param {OpenedPuzzle<any>} opened
 * @param {Latest} modes
 */
function startPlaying(opened, modes) {
  const { shell, kind, puzzle, par, board } = opened;
  const signal = modes.next();
  const { controller } = new NumberPuzzlePresenter(opened, signal);
  const tools = Object.values(controller.tools);
  controller.begin();
  const rules = rulesTool(board.goal, board.houseRules, signal);
  // A site has the moves scored, so nothing in an embed gives the whole answer away.
  if (isEmbedded) {
    shell.setCounter(rules);
    return shell.setTools(tools);
  }
  const watch = tool("play", t("tool-watch"), () => {
    const request = () => call("JugsSolution", `${kind.name}/solve`, { json: puzzle, signal });
    shell.ask(signal, request, ({ moves, moves_omitted }) => {
      if (moves) startWatching(opened, modes, moves);
      else if (moves_omitted) shell.say(sentences(verdictSentence(par), t("watch-too-many")));
      else shell.say(t("watch-out-of-time"), "worried");
    });
  });
  watch.title = t("watch-title");
  shell.setCounter(rules, ...handouts(opened, signal));
  shell.setTools([...tools, enable(watch, par.status !== "unsolvable")]);
}

/**
 * @param {OpenedPuzzle<any>} opened
 * @param {AbortSignal} signal
 */
function handouts({ shell, kind, source, puzzle }, signal) {
  const [title, subtitle] = kind.describe(puzzle);
  const text = t("share-puzzle", { title, subtitle });
  // The link holds the puzzle itself, which is shorter than a code and its settings.
  const hash = source.date ? source.hash : addressOf(kind, puzzle);
  return [
    graphTool(shell, kind, puzzle, signal),
    printTool(kind.name, puzzle, kind.settingsLike(puzzle)),
    shareTool(() => ({ text, hash }), signal),
  ];
}

/**
 * @param {OpenedPuzzle<any>} opened
 * @param {Latest} modes
 * @param {object[]} moves
 */
function startWatching(opened, modes, moves) {
  const { shell, board } = opened;
  let last = board.start;
  const positions = moves.map((move) => (last = board.after(last, move)?.position ?? last));

  /** @type {(step: number, isOneOn: boolean) => void} */
  const show = (step, isOneOn) => {
    const [move, position = board.start] = [moves[step - 1], positions[step - 1]];
    board.show(position, isOneOn ? move : undefined);
    shell.narrate(board.inWords(position));
    if (!move) {
      return shell.say(t("watch-start", { count: moves.length }));
    }
    board.mark(move);
    const instruction = board.instruct(move);
    const text = t("watch-move", { number: step, count: moves.length, instruction });
    if (step < moves.length) shell.say(text);
    else shell.say(sentences(text, t("praise-alone", { praise: board.praise })), "glad");
  };
  board.allowTaps();
  const stepper = new Stepper({ count: moves.length, noun: "move", show, signal: modes.next() });
  shell.setRightCorner();
  shell.setCounter(tool("back", t("watch-stop"), () => startPlaying(opened, modes)));
  shell.setTools(stepper.buttons);
  stepper.playOn();
}
