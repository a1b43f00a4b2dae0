// A board while it is being put together. Unlike a position, it need not add up.

import { goalOf } from "../water-sort/goal.js";
import { emptyCup, ruleColorsOf, usualCapacityOf, withRuleColors } from "../water-sort/rules.js";
import { labelNamed, pouringName } from "../water-sort/start.js";
import { isHex, nameColours, STOCK_NAMES, withColours } from "./colours.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Board, Cup, Lock, Position, Variant } from "../water-sort/rules.js" */
/** @import { Colour } from "./colours.js" */
/**
 * @typedef {Cup & { doubts: number[], row?: number, underLock?: number[] }} DraftCup Its `hidden`
 *   layers are those that the game hides though they are known, and `underLock` those that it shows
 *   only once the cup is open. A doubt is a layer's place, or `WHOLE_CUP`. `row` is the one that it
 *   had in a picture. It may have more layers than it holds, if they were typed so.
 */
/** @typedef {{ cups: DraftCup[], variant: Variant, colours: Colour[] }} Draft Never changed. */
/** @typedef {{ cup: number, layer: number }} Place */

export const UNKNOWN = "?";
export const WHOLE_CUP = -1;
export const MOST_CUPS = 64;
export const PLAIN_WATER = { movesBalls: false, revealsRuns: false, sealsFullCups: false };

/**
 * @param {number} capacity
 * @param {string[]} [layers]
 * @returns {DraftCup}
 */
export const draftCup = (capacity, layers = []) => ({ ...emptyCup(capacity), layers, doubts: [] });

/** @returns {Draft} */
export const blankDraft = () => ({
  cups: Array.from({ length: 6 }, () => draftCup(4)),
  variant: PLAIN_WATER,
  colours: withColours([], STOCK_NAMES.slice(0, 12)),
});

/** @param {Draft} draft */
export const isBlank = ({ cups }) => cups.every((cup) => cup.layers.length === 0);

/**
 * A draft of these cups. A label such as `#e02020` gives way to a name that can be said.
 * @param {DraftCup[]} cups
 * @param {Variant} variant
 * @param {Colour[]} old Colours that keep their looks, if they are still in use.
 * @param {Schemas["Flavour"][]} [flavours]
 * @returns {Draft}
 */
export function draftOf(cups, variant, old, flavours) {
  const layers = cups.flatMap((cup) => cup.layers);
  const board = withRuleColors({ cups, variant }, (color) => labelNamed(color, layers));
  const labels = [...new Set([...layers, ...ruleColorsOf(board)])].filter((one) => one !== UNKNOWN);
  const [hexes, words] = [labels.filter(isHex), labels.filter((label) => !isHex(label))];
  const shades = nameColours(hexes, words);
  const nameOf = (/** @type {string} */ label) => shades[hexes.indexOf(label)]?.name ?? label;
  const isFruit = (/** @type {string} */ name) =>
    flavours?.some((one) => one.name === name.toLowerCase());
  const stay = old.filter(({ name }) => words.includes(name) && !isFruit(name));
  const kept = shades.length > 0 ? shades : stay;
  const named = board.cups.map((cup) => ({ ...cup, layers: cup.layers.map(nameOf) }));
  const colours = withColours(kept, words, flavours);
  return withRuleColors({ cups: named, variant: board.variant, colours }, nameOf);
}

/** A blank draft that keeps the rules of the whole board. @param {Draft} draft */
export function emptied({ variant }) {
  const { cups, colours } = blankDraft();
  return { cups, variant, colours: withColours(colours, variant.goalColors ?? []) };
}

/** Whether the goal needs the colours to fill whole cups. @param {Board} board */
export const mustAddUp = (board) => goalOf(board) === "full";

/**
 * @param {Draft} draft
 * @param {number} index
 * @param {(cup: DraftCup) => Partial<DraftCup>} change
 * @returns {Draft}
 */
export const withCup = (draft, index, change) => ({
  ...draft,
  cups: draft.cups.map((cup, at) => (at === index ? tidy({ ...cup, ...change(cup) }) : cup)),
});

/**
 * Drops the marks of layers that are gone.
 * @param {DraftCup} cup
 * @returns {DraftCup}
 */
export function tidy(cup) {
  const { layers } = cup;
  const isKnown = (/** @type {number} */ at) => (layers[at] ?? UNKNOWN) !== UNKNOWN;
  return {
    ...cup,
    hidden: cup.hidden.filter((at) => at < layers.length - 1 && isKnown(at)),
    underLock: cup.underLock?.filter(isKnown),
    doubts: cup.doubts.filter((at) => at < cup.capacity),
  };
}

/** The places of the known layers that the game does not show at first. @param {DraftCup} cup */
export const learnedIn = ({ hidden, underLock = [] }) => [...hidden, ...underLock];

/** @type {(cup: Cup, place: number) => boolean} */
export const isCovered = ({ layers, hidden }, place) =>
  layers[place] === UNKNOWN || hidden.includes(place);

/**
 * Sets a layer of a level's start. One that was unknown is marked as hidden by the game.
 * @param {Draft} draft
 * @param {Place} place
 * @param {string} name
 */
export const withLearned = (draft, { cup, layer }, name) =>
  withCup(draft, cup, (old) => {
    const layers = old.layers.with(layer, name);
    if (old.layers[layer] !== UNKNOWN) return { layers };
    return layer === layers.length - 1
      ? { layers, underLock: [...(old.underLock ?? []), layer] }
      : { layers, hidden: [...old.hidden, layer] };
  });

/** The layers as the game shows them, as a text to compare. @param {Draft} draft */
export const asSeen = ({ cups }) =>
  JSON.stringify(
    cups.map((cup) => cup.layers.map((name, at) => (learnedIn(cup).includes(at) ? UNKNOWN : name))),
  );

/** Whether every cup is full or empty, as in most levels before the first pour. @param {Draft} draft */
export const looksLikeStart = ({ cups }) =>
  cups.every(({ layers, capacity }) => layers.length % capacity === 0);

/** @param {Draft} draft */
export function withShortCupsSpare(draft) {
  const usual = usualCapacityOf(draft);
  const cups = draft.cups.map((cup) => ({ ...cup, spare: cup.spare || cup.capacity < usual }));
  return { ...draft, cups };
}

/**
 * Gives a cup another height. One that becomes shorter than the others becomes a spare: if it could
 * be complete, it would open locks with a part of its colour.
 * @param {Draft} draft
 * @param {number} index
 * @param {number} capacity
 */
export function withHeight(draft, index, capacity) {
  const usual = usualCapacityOf({ ...draft, cups: draft.cups.toSpliced(index, 1) });
  return withCup(draft, index, (cup) => {
    const [wasShort, isShort] = [cup.capacity < usual, capacity < usual];
    return { capacity, spare: wasShort === isShort ? cup.spare : isShort && !cup.isTarget };
  });
}

/**
 * Sets a layer, which settles any doubt about it.
 * @param {Draft} draft
 * @param {Place} place
 * @param {string} [name] Without one the layer is taken out, and those above it drop.
 */
export const painted = (draft, { cup, layer }, name) =>
  withCup(draft, cup, ({ layers, doubts, hidden }) => ({
    layers: name ? layers.toSpliced(layer, 1, name) : layers.toSpliced(layer, 1),
    doubts: doubts.filter((at) => at !== layer),
    hidden: name ? hidden : hidden.flatMap((at) => (at === layer ? [] : at - Number(at > layer))),
  }));

/**
 * Takes out the cup at `index`, or puts an empty one there. Locks follow the cups that they name.
 * @param {Draft} draft
 * @param {number} index
 * @param {"remove" | "insert"} action
 * @returns {Draft}
 */
export function withCupsShifted(draft, index, action) {
  const { row } = draft.cups[index - 1] ?? draft.cups[0] ?? {};
  const isRemoved = action === "remove";
  const moved = (/** @type {number} */ cup) =>
    isRemoved && cup === index ? [] : [cup < index ? cup : cup + (isRemoved ? -1 : 1)];
  /** @type {(lock?: Lock) => Lock | undefined} */
  const renumbered = (lock) => {
    if (lock && "key" in lock)
      return moved(lock.key.cup).map((cup) => ({ key: { ...lock.key, cup } }))[0];
    if (!lock || !("cups" in lock)) return lock;
    const cups = lock.cups.flatMap(moved);
    return cups.length > 0 ? { cups } : undefined;
  };
  const cups = draft.cups.map((cup) => ({ ...cup, lock: renumbered(cup.lock) }));
  const added = isRemoved ? [] : [{ ...draftCup(usualCapacityOf(draft)), row, lock: undefined }];
  return { ...draft, cups: cups.toSpliced(index, Number(isRemoved), ...added) };
}

/** @param {Draft} draft */
export const doubtsOf = ({ cups }) =>
  cups.flatMap(({ doubts }, cup) => doubts.map((layer) => ({ cup, layer })));

/** The row of each cup, if they came from a picture. @param {Draft} draft */
export function rowsOf({ cups }) {
  const rows = [...new Set(cups.map((cup) => cup.row))];
  return rows.includes(undefined) ? undefined : cups.map((cup) => rows.indexOf(cup.row));
}

/**
 * How many layers of a colour there are, and how many it lacks to fill whole cups. `off` is minus
 * that number or, if the colour more likely has too many, how many.
 * @param {Draft} draft
 * @param {string} name
 */
export function countColour({ cups }, name) {
  const layers = cups.flatMap((cup) => cup.layers);
  const count = layers.filter((one) => one === name).length;
  const homes = cups.filter((cup) => cup.receives && !cup.spare && cup.capacity > 1);
  const totals = new Set([0]);
  for (const { capacity } of homes) for (const total of [...totals]) totals.add(total + capacity);
  const above = Math.min(...[...totals].filter((total) => total >= count));
  const below = Math.max(...[...totals].filter((total) => total <= count));
  const isOver = above === Infinity || (below > 0 && count - below < above - count);
  return { count, lacks: above - count, off: count - (isOver ? below : above) };
}

/**
 * The draft as it is drawn and played: with its keys in place, and each `?` hidden.
 * @param {Board} board
 * @returns {Position}
 */
export function positionOf({ cups, variant }) {
  const keys = cups.flatMap(({ lock }) => (lock && "key" in lock ? [lock.key] : []));
  const complete = (/** @type {Cup} */ cup, /** @type {number} */ index) => ({
    ...cup,
    spare: cup.spare || cup.capacity === 1,
    hidden: [...cup.layers.keys()].filter((at) =>
      variant.poursHidden ? cup.layers[at] === UNKNOWN : isCovered(cup, at),
    ),
    keys: keys.filter((key) => key.cup === index).map((key) => key.layer),
  });
  // Complete cups stay on the shelf, where the player's own game has them.
  return { cups: cups.map(complete), variant, served: [] };
}

/**
 * @param {Board} board
 * @returns {Schemas["WaterSortPuzzle"]}
 */
export function puzzleOf({ cups, variant }) {
  const special = cups.map((one, cup) => {
    const { layers, hidden, gives, receives, only, spare, takesAny, isTarget, lock } = one;
    const known = hidden.filter((at) => layers[at] !== UNKNOWN && !variant.poursHidden);
    return {
      cup,
      ...(known.length > 0 && { hidden: known }),
      ...(!gives && { gives }),
      ...(!receives && { receives }),
      ...(only !== undefined && { only }),
      ...(spare && { spare }),
      ...(takesAny && { takes_any: true }),
      ...(isTarget && { target: true }),
      ...(lock && { lock }),
    };
  });
  const capacities = cups.map((cup) => cup.capacity);
  const entries = special.filter((entry) => Object.keys(entry).length > 1);
  const rules = pouringName(variant);
  return {
    cups: cups.map((cup) => cup.layers),
    ...(new Set(capacities).size > 1 ? { capacities } : { capacity: capacities[0] }),
    ...(entries.length > 0 && { special_cups: entries }),
    ...(rules !== "water" && { rules }),
    ...(goalOf({ cups, variant }) === "unmixed" && { goal: "unmixed" }),
    ...(variant.goalColors?.length ? { goal_colors: variant.goalColors } : {}),
    ...(variant.revealsRuns && { reveal: "run" }),
    ...(variant.sealsFullCups && { seal_full_cups: true }),
  };
}
