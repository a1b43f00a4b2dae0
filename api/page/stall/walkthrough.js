import { Stepper } from "../ui/stepper.js";
import { BoardView } from "../water-sort/board-view.js";
import { afterPour } from "../water-sort/rules.js";

/** @import { Palette } from "../water-sort/palettes.js" */
/** @import { Turn } from "./game.js" */

/**
 * A board that steps through pours, with the coming one pointed out.
 * @param {[Turn, ...Turn[]]} turns
 * @param {Palette} palette
 * @param {AbortSignal} signal
 * @param {(step: number) => void} onStep Gets the number of pours made so far.
 */
export function walkthrough(turns, palette, signal, onStep) {
  const board = new BoardView(turns[0].before, palette, signal);
  const last = turns.at(-1) ?? turns[0];
  const end = afterPour(last.before, last.poured);

  /** @type {(step: number, isOneOn: boolean) => void} */
  function show(step, isOneOn) {
    const [made, coming] = [turns[step - 1], turns[step]];
    const position = coming?.before ?? end;
    if (made && isOneOn) board.pour(made.poured, position);
    else board.show(position);
    board.mark(coming?.poured);
    onStep(step);
  }
  return { board, stepper: new Stepper({ count: turns.length, noun: "pour", show, signal }) };
}
