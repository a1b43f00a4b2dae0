// Finds which line of an edited text is which cup, so that each cup keeps its rules.

import { isBlank, withCupsShifted } from "./draft.js";

/** @import { Draft } from "./draft.js" */

/**
 * How unlike two cups are, from 0 to 1.
 * @param {string[]} one
 * @param {string[]} other
 */
function difference(one, other) {
  const height = Math.max(one.length, other.length);
  return height && 1 - one.filter((name, at) => name === other[at]).length / height;
}

/**
 * The draft with a cup for each line that was added, and without those of the lines that were taken
 * out. Nothing if the text is another board altogether.
 * @param {Draft} draft
 * @param {string[][]} lines
 */
export function linedUp(draft, lines) {
  const cups = draft.cups.map((cup) => cup.layers);
  const isAdding = lines.length > cups.length;
  const [long, short] = isAdding ? [lines, cups] : [cups, lines];
  const extra = long.length - short.length;
  const isKept = (/** @type {string[]} */ layers) =>
    layers.length > 0 && lines.some((line) => difference(line, layers) <= 0.5);
  if (extra > 0 && !isBlank(draft) && !cups.some(isKept)) return undefined;

  // For each number of skips, the cheapest way to pair the rest. Later skips win a tie.
  /** @type {{ cost: number, skips: number[] }[]} */
  let rest = Array.from({ length: extra + 1 }, (_, skipped) => ({
    cost: 0,
    skips: [...long.keys()].slice(short.length + skipped),
  }));
  for (let at = short.length - 1; at >= 0; at--) {
    const row = [...rest];
    for (let skipped = extra; skipped >= 0; skipped--) {
      const { cost = 0, skips = [] } = rest[skipped] ?? {};
      const gap = isBlank(draft) ? 0 : difference(short[at] ?? [], long[at + skipped] ?? []);
      const later = row[skipped + 1];
      row[skipped] =
        later && later.cost < cost + gap
          ? { cost: later.cost, skips: [at + skipped, ...later.skips] }
          : { cost: cost + gap, skips };
    }
    rest = row;
  }
  const skips = rest[0]?.skips ?? [];
  return isAdding
    ? skips.reduce((board, at) => withCupsShifted(board, at, "insert"), draft)
    : skips.reduceRight((board, at) => withCupsShifted(board, at, "remove"), draft);
}
