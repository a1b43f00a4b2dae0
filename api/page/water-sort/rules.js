// The pour, which is all the puzzle logic that a client needs. See docs/special-cups.md.

/** @typedef {{ from: number, to: number }} Pour */
/** @typedef {Pour & { color: string, layers: number }} Poured */
/** @typedef {{ from?: number | null, to?: number | null }} Way A pour as the API writes it. */
/**
 * @typedef {{ color: string, completed?: number } | { completed: number } | { cups: number[] }
 *   | { key: { cup: number, layer: number } } | { moves: number }} Lock `moves` counts the pours
 *   that are still to go.
 */
/**
 * @typedef {object} Cup Never changed: a pour replaces the cups that it alters, and no others.
 *   Solve my board saves cups and variants, so a further field of either must be optional.
 * @property {string[]} layers Bottom first, hidden ones too.
 * @property {number} capacity
 * @property {number[]} hidden The places of the layers that are still hidden.
 * @property {number[]} keys The places of the keys that are still in it.
 * @property {boolean} gives
 * @property {boolean} receives
 * @property {boolean} spare
 * @property {string} [only]
 * @property {boolean} [takesAny] Whether any colour may be poured onto any other in it.
 * @property {boolean} [isTarget] Whether the goal is to complete it.
 * @property {Lock} [lock] For as long as it is closed.
 */
/**
 * @typedef {object} Variant The rules that belong to no one cup.
 * @property {boolean} movesBalls
 * @property {boolean} revealsRuns
 * @property {boolean} sealsFullCups
 * @property {boolean} [movesWholeRuns]
 * @property {boolean} [poursHidden] Whether hidden layers pour along with their colour. Only Solve
 *   my board has this: it shows the layers that it knows, and they then move like any others.
 * @property {boolean} [endsUnmixed]
 * @property {string[]} [goalColors] Each once for every complete cup that it needs.
 */
/** @typedef {{ cups: Cup[], variant: Variant }} Board */
/**
 * @typedef {object} Position
 * @property {Cup[]} cups
 * @property {Variant} variant
 * @property {number[]} served The cups on the counter, in the order that they got there.
 */
/**
 * @typedef {object} Obstacle Why a pour cannot be made.
 * @property {"same" | "locked" | "empty" | "served" | "never gives" | "never receives" | "only"
 *   | "full" | "mismatch" | "run too long"} fault
 * @property {number} cup The cup that is in the way.
 */

export const MOST_LAYERS = 24;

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

/** Whether a cup is complete, or would be if it were full. @param {Cup} cup */
export function isUnmixed(cup) {
  const { layers, lock, only = layers[0] } = cup;
  return topRun(cup) === layers.length && only === layers[0] && !lock && !mustEndEmpty(cup);
}

/** @param {Cup} cup */
export const isComplete = (cup) => roomIn(cup) === 0 && isUnmixed(cup);

/** @param {Board} board */
export const tallestOf = ({ cups }) => Math.max(...cups.map((cup) => cup.capacity));

/** The middle capacity, which a few tall or short cups do not change. @param {Board} board */
export function usualCapacityOf({ cups }) {
  const capacities = cups.map((cup) => cup.capacity).sort((a, b) => a - b);
  return capacities[Math.floor((capacities.length - 1) / 2)] ?? 4;
}

/**
 * The board with another label for each colour that a rule names. Its layers stay as they are.
 * @template {Board} B
 * @param {B} board
 * @param {(color: string) => string} rename
 * @returns {B}
 */
export function withRuleColors(board, rename) {
  const cups = board.cups.map(({ only, lock, ...cup }) => ({
    ...cup,
    only: only === undefined ? only : rename(only),
    lock: lock && "color" in lock ? { ...lock, color: rename(lock.color) } : lock,
  }));
  const goalColors = board.variant.goalColors?.map((color) => rename(color));
  return { ...board, cups, variant: { ...board.variant, goalColors } };
}

/** The colours that a board's rules name. @param {Board} board */
export function ruleColorsOf(board) {
  /** @type {string[]} */
  const colors = [];
  withRuleColors(board, (color) => (colors.push(color), color));
  return colors;
}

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
  if ("moves" in lock) return lock.moves === 0;
  if ("key" in lock) {
    const holder = cups[lock.key.cup];
    return holder !== undefined && !holder.lock && isUncovered(holder, lock.key.layer);
  }
  if ("cups" in lock) return cups.some((cup, at) => lock.cups.includes(at) && isComplete(cup));
  const counts = (/** @type {Cup} */ cup) => !("color" in lock) || cup.layers[0] === lock.color;
  return cups.filter(isComplete).filter(counts).length >= (lock.completed ?? 1);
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
  const [source, receiver] = [position.cups[from], position.cups[to]];
  if (!source || !receiver || source === receiver) return { fault: "same", cup: to };
  const lifted = tryLift(position, from);
  if ("fault" in lifted) return lifted;
  const { color } = lifted;
  if (receiver.lock) return { fault: "locked", cup: to };
  if (!receiver.receives) return { fault: "never receives", cup: to };
  if ((receiver.only ?? color) !== color) return { fault: "only", cup: to };
  if (roomIn(receiver) === 0) return { fault: "full", cup: to };
  const matches = receiver.takesAny || (receiver.layers.at(-1) ?? color) === color;
  if (!matches) return { fault: "mismatch", cup: to };
  const [{ movesBalls, movesWholeRuns }, run] = [position.variant, topRun(source)];
  if (movesWholeRuns && run > roomIn(receiver)) return { fault: "run too long", cup: to };
  return { from, to, color, layers: movesBalls ? 1 : Math.min(run, roomIn(receiver)) };
}

/**
 * @param {Position} position
 * @param {Poured} poured
 */
export function afterPour(position, { from, to, color, layers }) {
  const cups = position.cups.map((cup, index) => {
    if (index === to) return { ...cup, layers: [...cup.layers, ...Array(layers).fill(color)] };
    if (cup.lock && "moves" in cup.lock) return { ...cup, lock: { moves: cup.lock.moves - 1 } };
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
