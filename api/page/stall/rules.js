// The pour, which is all the puzzle logic that a client needs.

/** @typedef {{ from: number, to: number }} Pour */
/** @typedef {Pour & { color: string, layers: number }} Poured */
/** @typedef {{ from?: number | null, to?: number | null }} Way A pour as the API writes it. */
/**
 * @typedef {object} Position
 * @property {string[][]} cups Layers bottom first.
 * @property {number} capacity
 * @property {number[]} served The cups on the counter, in the order that they got there.
 */

/**
 * @param {string[][]} cups
 * @param {number} capacity
 * @param {number[]} [servedBefore]
 * @returns {Position}
 */
export function positionOf(cups, capacity, servedBefore = []) {
  const layers = cups.flat();
  const holdsAllOfOne = (/** @type {string[]} */ cup) =>
    topRun(cup) === capacity && layers.filter((color) => color === cup[0]).length === capacity;
  const served = cups.flatMap((cup, index) => (holdsAllOfOne(cup) ? [index] : []));
  return { cups, capacity, served: [...new Set([...servedBefore, ...served])] };
}

/** @param {string[]} cup */
const topRun = (cup) => cup.length - 1 - cup.findLastIndex((color) => color !== cup.at(-1));

/**
 * What a pour would move, or why it cannot be made.
 * @param {Position} position
 * @param {Pour} pour
 * @returns {Poured | "nothing" | "full" | "mismatch"}
 */
export function tryPour({ cups, capacity, served }, { from, to }) {
  const [source = [], target = []] = [cups[from], cups[to]];
  const color = source.at(-1);
  if (color === undefined || from === to || served.includes(from)) return "nothing";
  if (target.length === capacity) return "full";
  if (target.length > 0 && target.at(-1) !== color) return "mismatch";
  return { from, to, color, layers: Math.min(topRun(source), capacity - target.length) };
}

/**
 * @param {string[][]} cups
 * @param {Poured} poured
 */
export function carry(cups, { from, to, color, layers }) {
  return cups.map((cup, index) => {
    if (index === from) return cup.slice(0, -layers);
    return index === to ? [...cup, ...Array(layers).fill(color)] : cup;
  });
}

/**
 * @param {Position} position
 * @param {Poured} poured
 */
export const afterPour = ({ cups, capacity, served }, poured) =>
  positionOf(carry(cups, poured), capacity, served);

/** @param {Position} position */
export const isFinished = ({ cups, capacity }) =>
  cups.every((cup) => cup.length === 0 || topRun(cup) === capacity);

/** Every legal pour. @param {Position} position */
function legalPours(position) {
  const indices = [...position.cups.keys()];
  const tried = indices.flatMap((from) => indices.map((to) => tryPour(position, { from, to })));
  return tried.filter((poured) => typeof poured === "object");
}

/**
 * Whether no cup is empty and no run can be joined to another whole. Then it is worth asking the
 * service if that is the end.
 * @param {Position} position
 */
export function looksStuck(position) {
  const { cups } = position;
  if (cups.some((cup) => cup.length === 0)) return false;
  return legalPours(position).every(({ from, layers }) => layers < topRun(cups[from] ?? []));
}

/**
 * The dead ends that take no search to prove, by the service's names for them.
 * @param {Position} start
 */
export function plainDeadEnd(start) {
  const reached = new Map([[JSON.stringify(start.cups), start]]);
  for (const position of reached.values()) {
    if (isFinished(position) || !looksStuck(position)) return undefined;
    for (const poured of legalPours(position)) {
      const next = afterPour(position, poured);
      reached.set(JSON.stringify(next.cups), next);
    }
  }
  return reached.size === 1 ? "no_moves" : "loops";
}
