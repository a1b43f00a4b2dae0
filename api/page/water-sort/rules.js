// The pour, which is all the puzzle logic that a client needs. See docs/special-cups.md.

/** @typedef {{ from: number, to: number }} Pour */
/** @typedef {Pour & { color: string, layers: number }} Poured */
/** @typedef {{ from?: number | null, to?: number | null }} Way A pour as the API writes it. */
/**
 * @typedef {{ color: string } | { completed: number } | { cups: number[] }
 *   | { key: { cup: number, layer: number } }} Lock
 */
/**
 * @typedef {object} Cup Never changed: a pour replaces the cups that it touches, and no others.
 * @property {string[]} layers Bottom first, hidden ones too.
 * @property {number} capacity
 * @property {number[]} hidden The places of the layers that are still hidden.
 * @property {number[]} keys The places of the keys that are still in it.
 * @property {boolean} gives
 * @property {boolean} receives
 * @property {boolean} spare
 * @property {string} [only]
 * @property {Lock} [lock] For as long as it is closed.
 */
/** @typedef {{ movesBalls: boolean, revealsRuns: boolean, sealsFullCups: boolean }} Variant */
/**
 * @typedef {object} Position
 * @property {Cup[]} cups
 * @property {Variant} variant
 * @property {number[]} served The cups on the counter, in the order that they got there.
 */
/**
 * @typedef {object} Obstacle Why a pour cannot be made.
 * @property {"same" | "locked" | "empty" | "served" | "never gives" | "never receives" | "only"
 *   | "full" | "mismatch"} fault
 * @property {number} cup The cup that is in the way.
 */

/**
 * @param {number} capacity
 * @returns {Cup}
 */
export function emptyCup(capacity) {
  const spare = capacity === 1;
  return { layers: [], capacity, hidden: [], keys: [], gives: true, receives: true, spare };
}

/** @param {Cup} cup */
export const roomIn = ({ layers, capacity }) => capacity - layers.length;

/** How many layers of one colour can be seen on top. @param {Cup} cup */
export const topRun = (cup) =>
  cup.layers.length - 1 - seenLayers(cup).findLastIndex((color) => color !== cup.layers.at(-1));

/** The layers as the player sees them, with no colour for a hidden one. @param {Cup} cup */
export const seenLayers = ({ layers, hidden }) =>
  layers.map((color, place) => (hidden.includes(place) ? undefined : color));

/** @param {Cup} cup */
export const mustEndEmpty = ({ spare, receives }) => spare || !receives;

/** @param {Cup} cup */
export function isComplete(cup) {
  const { layers, capacity, lock, only = layers[0] } = cup;
  return topRun(cup) === capacity && only === layers[0] && !lock && !mustEndEmpty(cup);
}

/** @param {Position} position */
export const isFinished = ({ cups }) =>
  cups.every((cup) => cup.layers.length === 0 || isComplete(cup));

/** @param {Position} position */
export const tallestOf = ({ cups }) => Math.max(...cups.map((cup) => cup.capacity));

/**
 * Opens each lock whose condition is met, and serves each cup that is finished.
 * @param {Position} position
 * @returns {Position}
 */
export function settled({ cups, variant, served }) {
  const next = cups.map((cup) => {
    if (cup.lock) return isDue(cup.lock, cups) ? { ...cup, lock: undefined } : cup;
    const keys = cup.keys.filter((place) => !isUncovered(cup, place));
    return keys.length < cup.keys.length ? { ...cup, keys } : cup;
  });
  // A cup that opens may be complete, and so open another.
  if (next.some((cup, index) => cup !== cups[index])) {
    return settled({ cups: next, variant, served });
  }
  const all = cups.flatMap((cup) => cup.layers);
  const isServed = (/** @type {Cup} */ cup) =>
    isComplete(cup) &&
    (variant.sealsFullCups || all.filter((one) => one === cup.layers[0]).length === cup.capacity);
  const due = cups.flatMap((cup, index) => (isServed(cup) ? [index] : []));
  return { cups, variant, served: [...new Set([...served, ...due])] };
}

/**
 * @param {Lock} lock
 * @param {Cup[]} cups
 */
function isDue(lock, cups) {
  if ("key" in lock) {
    const holder = cups[lock.key.cup];
    return holder !== undefined && !holder.lock && isUncovered(holder, lock.key.layer);
  }
  if ("cups" in lock) return cups.some((cup, at) => lock.cups.includes(at) && isComplete(cup));
  const complete = cups.filter(isComplete);
  if ("color" in lock) return complete.some((cup) => cup.layers[0] === lock.color);
  return complete.length >= lock.completed;
}

/**
 * @param {Cup} cup
 * @param {number} place
 */
const isUncovered = ({ layers }, place) => layers.length <= place + 1;

/**
 * The colour that a cup would give, or why it gives nothing.
 * @param {Position} position
 * @param {number} cup
 * @returns {{ color: string } | Obstacle}
 */
export function tryLift({ cups, served }, cup) {
  const { layers = [], lock, gives } = cups[cup] ?? {};
  const color = layers.at(-1);
  if (lock) return { fault: "locked", cup };
  if (color === undefined) return { fault: "empty", cup };
  if (served.includes(cup)) return { fault: "served", cup };
  return gives ? { color } : { fault: "never gives", cup };
}

/**
 * What a pour would move, or why it cannot be made.
 * @param {Position} position
 * @param {Pour} pour
 * @returns {Poured | Obstacle}
 */
export function tryPour(position, { from, to }) {
  const [source, target] = [position.cups[from], position.cups[to]];
  if (!source || !target || source === target) return { fault: "same", cup: to };
  const lifted = tryLift(position, from);
  if ("fault" in lifted) return lifted;
  const { color } = lifted;
  if (target.lock) return { fault: "locked", cup: to };
  if (!target.receives) return { fault: "never receives", cup: to };
  if ((target.only ?? color) !== color) return { fault: "only", cup: to };
  if (roomIn(target) === 0) return { fault: "full", cup: to };
  if ((target.layers.at(-1) ?? color) !== color) return { fault: "mismatch", cup: to };
  const layers = position.variant.movesBalls ? 1 : Math.min(topRun(source), roomIn(target));
  return { from, to, color, layers };
}

/**
 * @param {Position} position
 * @param {Poured} poured
 */
export function afterPour(position, { from, to, color, layers }) {
  const cups = position.cups.map((cup, index) => {
    if (index === to) return { ...cup, layers: [...cup.layers, ...Array(layers).fill(color)] };
    if (index !== from) return cup;
    return revealed({ ...cup, layers: cup.layers.slice(0, -layers) }, position.variant);
  });
  return settled({ ...position, cups });
}

/**
 * @param {Cup} cup
 * @param {Variant} variant
 */
function revealed(cup, { revealsRuns }) {
  const { layers, hidden } = cup;
  const isUncoveredToo = (/** @type {number} */ place) =>
    revealsRuns && hidden.includes(place) && layers[place] === layers.at(-1);
  let lowest = layers.length - 1;
  if (!hidden.includes(lowest)) return cup;
  while (isUncoveredToo(lowest - 1)) lowest--;
  return { ...cup, hidden: hidden.filter((place) => place < lowest) };
}

/**
 * What a pour did besides, as the API tells it: how many layers it revealed, which cups it opened.
 * @param {Position} before
 * @param {Position} after
 */
export function effectsOf(before, after) {
  const reveals = hiddenCount(before) - hiddenCount(after);
  const opens = before.cups.flatMap(({ lock }, at) => (lock && !after.cups[at]?.lock ? [at] : []));
  return { reveals, opens };
}

/** @param {Position} position */
export const hiddenCount = ({ cups }) => cups.flatMap((cup) => cup.hidden).length;

/**
 * @param {Position} position
 * @param {number} capacity
 * @returns {Position}
 */
export function withExtraCup(position, capacity) {
  const cup = emptyCup(capacity);
  const spare = cup.spare || capacity < tallestOf(position);
  return { ...position, cups: [...position.cups, { ...cup, spare }] };
}
