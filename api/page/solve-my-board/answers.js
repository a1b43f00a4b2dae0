// What the player says of hidden layers, and taking that back. A layer never moves while it is
// hidden, so all of it is written into the level's start.

import { roomIn } from "../water-sort/rules.js";
import { isCovered, learnedIn, UNKNOWN, withCup, withLearned } from "./draft.js";
import { atStep, attemptStart, replay, withoutPlan } from "./walk.js";

/** @import { Variant } from "../water-sort/rules.js" */
/** @import { Draft, Place } from "./draft.js" */
/** @import { Progress } from "./walk.js" */

/**
 * @param {Place} top
 * @param {number} count
 */
const placesDownFrom = ({ cup, layer }, count) =>
  Array.from({ length: count }, (_, below) => ({ cup, layer: layer - below }));

/**
 * @param {Draft} draft
 * @param {Place[]} places
 * @param {string} name
 */
const withAll = (draft, places, name) =>
  places.reduce((known, place) => withLearned(known, place, name), draft);

/**
 * @param {Progress} progress
 * @param {Partial<Variant>} rule
 * @returns {Progress}
 */
const withRule = ({ draft, walk }, rule) => ({
  draft: { ...draft, variant: { ...draft.variant, ...rule } },
  walk,
});

/** How many layers each move so far has poured. @param {Progress} progress */
const amounts = (progress) =>
  replay(progress)
    .turns.slice(attemptStart(progress.walk), progress.walk.step)
    .map((poured) => poured?.layers);

/**
 * Notes what appeared.
 * @param {Progress} progress
 * @param {Place} place
 * @param {string} name
 * @param {number} count More than one shows that the game reveals runs.
 * @returns {Progress}
 */
export function answered({ draft, walk }, place, name, count) {
  const places = placesDownFrom(place, count);
  const known = withAll(draft, places, name);
  const wasLocked = draft.cups[place.cup]?.layers.length === place.layer + 1;
  if (!wasLocked) return withRule({ draft: known, walk }, count > 1 ? { revealsRuns: true } : {});
  const underLock = places.map(({ layer }) => layer);
  const opened = withCup(known, place.cup, ({ hidden }) => ({
    hidden: hidden.filter((at) => !underLock.includes(at)),
    underLock,
  }));
  return { draft: opened, walk };
}

/**
 * The ways in which the last pour may have taken hidden layers of its colour along.
 * @param {Progress} progress
 * @returns {{ layers: number, progress: Progress }[]}
 */
export function largerPours(progress) {
  const [{ draft, walk }, { positions, turns }] = [progress, replay(progress)];
  const [made, before] = [turns[walk.step - 1], positions[walk.step - 1]];
  const [source, receiver] = [before?.cups[made?.from ?? -1], before?.cups[made?.to ?? -1]];
  if (!made || !source || !receiver || draft.variant.movesBalls) return [];
  const top = { cup: made.from, layer: source.layers.length - made.layers - 1 };
  const mayMove = (/** @type {Place} */ { layer }) =>
    isCovered(source, layer) && [UNKNOWN, made.color].includes(source.layers[layer] ?? "");
  const below = placesDownFrom(top, roomIn(receiver) - made.layers);
  const earlier = amounts(progress).slice(0, -1);
  return below.flatMap((_, at) => {
    const [places, layers] = [below.slice(0, at + 1), made.layers + at + 1];
    if (!places.every(mayMove)) return [];
    const known = { draft: withAll(draft, places, made.color), walk };
    const larger = withoutPlan(withRule(known, { poursHidden: true }));
    // A game that left such a layer behind before does not pour them along.
    const fits = String(amounts(larger)) === String([...earlier, layers]);
    return fits ? [{ layers, progress: larger }] : [];
  });
}

/**
 * What the last pour brought to light, each with the progress in which that is unknown again.
 * @param {Progress} progress
 * @returns {{ name: string, hasMoved: boolean, progress: Progress }[]}
 */
export function retractions(progress) {
  const [{ draft, walk }, { positions, turns }] = [progress, replay(progress)];
  const [before, now] = [positions[walk.step - 1], positions[walk.step]];
  if (!turns[walk.step - 1] || !before || !now) return [];
  const earlier = positions.slice(attemptStart(walk), walk.step);

  return draft.cups.flatMap((start, cup) => {
    const [was, is] = [before.cups[cup], now.cups[cup]];
    if (!was || !is || is.lock) return [];
    const top = is.layers.length - 1;
    const isNew = (/** @type {number} */ layer) =>
      draft.variant.poursHidden
        ? layer >= top && earlier.every((one) => (one?.cups[cup]?.layers.length ?? 0) > layer + 1)
        : was.hidden.includes(layer) && !is.hidden.includes(layer);
    const layers = was.lock ? (start.underLock ?? []) : start.hidden.filter(isNew);
    const [moved, shown] = [layers.filter((at) => at > top), layers.filter((at) => at <= top)];
    const forget = (/** @type {number[]} */ some, /** @type {Partial<Variant>} */ rule) =>
      forgotten(
        progress,
        some.map((layer) => ({ cup, layer })),
        rule,
      );
    const name = is.layers[top] ?? "";
    const hasMoved = shown.length === 0 || name !== start.layers[top];
    if (hasMoved && moved.length === 0) return [];
    const oneByOne = shown.length > 1 && !was.lock ? { revealsRuns: false } : {};
    const undone = hasMoved ? forget(moved, { poursHidden: false }) : forget(shown, oneByOne);
    return [{ name, hasMoved, progress: undone }];
  });
}

/**
 * @param {Progress} progress
 * @param {Place[]} places
 * @param {Partial<Variant>} rule Undoes what they showed of the game, unless an earlier pour needs it.
 */
function forgotten(progress, places, rule) {
  const { draft, walk } = withoutPlan(withoutDeductions(progress));
  const unknown = { draft: withAll(draft, places, UNKNOWN), walk };
  const plainer = withRule(unknown, rule);
  const isHarmless = String(amounts(plainer)) === String(amounts(unknown));
  return atStep(isHarmless ? plainer : unknown, walk.step);
}

/**
 * Makes each layer unknown again that was only counted and has not come to light. A correction may
 * change the count.
 * @param {Progress} progress
 * @returns {Progress}
 */
export function withoutDeductions(progress) {
  const { draft, walk } = progress;
  const passed = replay(progress).positions.slice(0, walk.step + 1);
  const isUnseen = (/** @type {Place} */ { cup, layer }) =>
    passed.every((position) => {
      const { layers = [], hidden = [], lock } = position?.cups[cup] ?? {};
      const isBuried = draft.variant.poursHidden && layers.length > layer + 1;
      return !position || hidden.includes(layer) || isBuried || lock;
    });
  const unseen = walk.deduced.filter(isUnseen);
  return { draft: withAll(draft, unseen, UNKNOWN), walk: { ...walk, deduced: [] } };
}

/** How many hidden layers of a level are known. @param {Draft} draft */
export const countLearned = ({ cups }) => cups.flatMap(learnedIn).length;
