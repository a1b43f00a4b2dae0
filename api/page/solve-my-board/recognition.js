// Tells whether a new screenshot shows a level that is known already, so that its layers are kept.

import { isHex, nameColours, withColours } from "./colours.js";
import { asSeen, isCovered, looksLikeStart, UNKNOWN } from "./draft.js";
import { boardAt, hidesNoMore, learnedFrom, untouchedIn } from "./later-board.js";
import { distance } from "./shades.js";
import { isAtStart, moved, NO_STEPS, recalled } from "./walk.js";

/** @import { Draft } from "./draft.js" */
/** @import { Edit } from "./later-board.js" */
/** @import { Progress } from "./walk.js" */
/** @typedef {Progress & { edit?: Edit }} Resumed */

/** A colour that the player chose is only like the game's, so this is generous. */
const MOST_DISTANCE = 40;

/** @param {Draft} draft */
const layersOf = ({ cups }) => cups.flatMap((cup) => cup.layers);

/**
 * A reading under the level's own names for its colours. The nearest shades are paired first.
 * @param {Draft} read
 * @param {Draft} level
 * @returns {Draft}
 */
function inColoursOf(read, level) {
  const used = level.colours.filter(({ name }) => layersOf(level).includes(name));
  const pairs = read.colours.flatMap((seen) =>
    used.map((known) => {
      const apart = isHex(known.hex) ? distance(seen.hex, known.hex) : Infinity;
      const isNamesake = seen.name === known.name.toLowerCase();
      return { seen, known, gap: isNamesake ? Math.min(apart, MOST_DISTANCE) : apart };
    }),
  );
  /** @type {Map<string, string>} */
  const names = new Map();
  for (const { seen, known, gap } of pairs.sort((a, b) => a.gap - b.gap)) {
    const isFree = !names.has(seen.name) && ![...names.values()].includes(known.name);
    if (isFree && gap <= MOST_DISTANCE) names.set(seen.name, known.name);
  }
  let colours = used;
  for (const { name, hex } of read.colours.filter((seen) => !names.has(seen.name))) {
    const taken = colours.map((one) => one.name);
    const own = taken.includes(name) ? (nameColours([hex], taken)[0]?.name ?? name) : name;
    colours = withColours(colours, [own]).map((one) => (one.name === own ? { ...one, hex } : one));
    names.set(name, own);
  }
  const cups = read.cups.map((cup) => ({
    ...cup,
    layers: cup.layers.map((name) => names.get(name) ?? name),
  }));
  return { cups, variant: level.variant, colours };
}

/**
 * Whether pours may well have led from a start to a board.
 * @param {Draft} start
 * @param {Draft} board
 */
function mayLeadTo(start, board) {
  const [first, later] = [
    layersOf(start),
    layersOf({ ...board, cups: recalled(board.cups, start) }),
  ];
  if (!hidesNoMore(board, start) || first.length !== later.length) return false;
  // Each layer of the board is one that the start shows, or one that it hides.
  for (const name of later.filter((one) => one !== UNKNOWN)) {
    const at = first.includes(name) ? first.indexOf(name) : first.indexOf(UNKNOWN);
    if (at < 0) return false;
    first.splice(at, 1);
  }
  let evidence = 0;
  for (const [index, { layers }] of start.cups.entries()) {
    const cup = board.cups[index];
    const untouched = cup ? untouchedIn(cup) : [];
    for (const at of untouched.length > 0 ? untouched : [0]) {
      const [was = UNKNOWN, is = UNKNOWN] = [layers[at], cup?.layers[at]];
      if (was === UNKNOWN || is === UNKNOWN) continue;
      if (was !== is && untouched.length > 0) return false;
      // A cup's lowest layer is the last to change, and in another level it seldom agrees.
      evidence += was === is ? 1 : -1;
    }
  }
  const hides = board.cups.some((cup) => cup.layers.some((_, at) => isCovered(cup, at)));
  return evidence > 0 && (hides || !looksLikeStart(board));
}

/**
 * Takes a reading for a later board of a level, if it can be one at all.
 * @param {Draft} read
 * @param {Progress} progress
 * @returns {Resumed | undefined}
 */
export function asLaterBoard(read, { draft, walk }) {
  const board = inColoursOf(read, draft);
  if (!hidesNoMore(board, draft)) return undefined;
  // A picture shows no locks or other rules, so the cups keep those that they had.
  const now = boardAt({ draft, walk }).cups;
  const cups = board.cups.map((cup, at) => {
    const { layers, hidden, capacity, doubts, row } = cup;
    return { ...cup, ...now[at], layers, hidden, capacity, doubts, row };
  });
  return {
    draft,
    walk,
    edit: { board: { ...board, cups: recalled(cups, draft) }, isStart: false },
  };
}

/**
 * What a reading makes of a level, if it shows that level.
 * @param {Draft} read
 * @param {Progress} progress
 * @returns {Resumed | undefined}
 */
export function recognised(read, progress) {
  const { draft, walk } = progress;
  const board = inColoursOf(read, draft);
  if (read.variant.movesBalls !== draft.variant.movesBalls) return undefined;
  if (asSeen(board) === asSeen(draft)) {
    return isAtStart(walk) ? { draft, walk } : moved(progress, { action: "restart" });
  }
  // The first board that was given may have been from the middle of the level.
  if (looksLikeStart(board) && !looksLikeStart(draft) && mayLeadTo(board, draft)) {
    const known = learnedFrom(board, { ...draft, colours: board.colours });
    return { draft: known, walk: NO_STEPS };
  }
  return mayLeadTo(draft, board) ? asLaterBoard(read, progress) : undefined;
}
