// What finishes a board, and how far a position is from that.

import { isComplete, isUnmixed } from "./rules.js";

/** @import { Board, Cup } from "./rules.js" */
/**
 * @typedef {object} NamedGoal What a goal of colours or target cups asks for.
 * @property {{ color: string, cups: number, lacks: number }[]} colors How many complete cups each
 *   needs, and how many of those it lacks.
 * @property {{ cup: number, isDone: boolean }[]} targets
 */

/**
 * The sort of goal, by the service's names. A goal that names colours or cups rules out the others.
 * @param {Board} board
 */
export function goalOf({ cups, variant }) {
  if (variant.goalColors?.length || cups.some((cup) => cup.isTarget)) return "named";
  return variant.endsUnmixed ? "unmixed" : "full";
}

/**
 * @param {Board} board
 * @returns {NamedGoal}
 */
export function namedGoalOf({ cups, variant: { goalColors = [] } }) {
  const complete = cups.filter(isComplete).map((cup) => cup.layers[0]);
  const colors = [...new Set(goalColors)].map((color) => {
    const [wanted = 0, done = 0] = [goalColors, complete].map(
      (list) => list.filter((one) => one === color).length,
    );
    return { color, cups: wanted, lacks: Math.max(0, wanted - done) };
  });
  const targets = cups.flatMap((one, cup) =>
    one.isTarget ? { cup, isDone: isComplete(one) } : [],
  );
  return { colors, targets };
}

/** @param {Board} board */
export function isFinished(board) {
  const { colors } = namedGoalOf(board);
  return colors.every(({ lacks }) => lacks === 0) && unfinishedCups(board).length === 0;
}

/** The cups that the goal does not let stay as they are. @param {Board} board */
export function unfinishedCups(board) {
  /** @type {Record<ReturnType<goalOf>, (cup: Cup) => boolean>} */
  const tests = {
    full: (cup) => cup.layers.length === 0 || isComplete(cup),
    unmixed: (cup) => cup.layers.length === 0 || isUnmixed(cup),
    named: (cup) => !cup.isTarget || isComplete(cup),
  };
  const mayStay = tests[goalOf(board)];
  return [...board.cups.entries()].filter(([, cup]) => !mayStay(cup));
}
