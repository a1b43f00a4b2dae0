// The dead ends that the page sees without the service.

import { isFinished } from "./goal.js";
import { afterPour, roomIn, topRun, tryPour } from "./rules.js";

/** @import { Position } from "./rules.js" */

/** Beyond this many positions, a loop is left for the service to find. */
const MOST_POSITIONS = 200;

/** @param {Position} position */
function legalPours(position) {
  const indices = [...position.cups.keys()];
  const tried = indices.flatMap((from) => indices.map((to) => tryPour(position, { from, to })));
  return tried.filter((poured) => "layers" in poured);
}

/**
 * Whether no run can be moved whole. Then it is worth asking the service if that is the end.
 * @param {Position} position
 */
export function looksStuck(position) {
  const [runs, rooms] = [position.cups.map(topRun), position.cups.map(roomIn)];
  return legalPours(position).every(({ from, to }) => (rooms[to] ?? 0) < (runs[from] ?? 0));
}

/**
 * The dead ends that take no search to prove, by the service's names for them.
 * @param {Position} start
 */
export function plainDeadEnd(start) {
  const reached = new Map([[JSON.stringify(start.cups), start]]);
  for (const position of reached.values()) {
    if (isFinished(position) || !looksStuck(position)) return undefined;
    if (reached.size > MOST_POSITIONS) return undefined;
    for (const poured of legalPours(position)) {
      const next = afterPour(position, poured);
      reached.set(JSON.stringify(next.cups), next);
    }
  }
  return reached.size === 1 ? "no_moves" : "loops";
}
