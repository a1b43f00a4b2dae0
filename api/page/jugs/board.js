import { sounds } from "../common/sound.js";
import { listed } from "../common/words.js";
import * as phrases from "./phrases.js";
import { isFinished, readMove, tryMove } from "./rules.js";
import { JugShelf } from "./shelf.js";

/** @import { Board, Hands } from "../classroom/attempt.js" */
/** @import { Jugs, Move } from "./rules.js" */
/** @import { Place } from "./shelf.js" */

/**
 * The move that two taps stand for. The tap and the drain may come first or second.
 * @param {Place} first
 * @param {Place} second
 * @returns {Move | undefined}
 */
function moveBetween(first, second) {
  const [jug, otherJug] = [first, second].filter((place) => typeof place === "number");
  if (jug === undefined) return undefined;
  if (otherJug !== undefined) return { action: "pour", from: jug, to: otherJug };
  return [first, second].includes("tap")
    ? { action: "fill", to: jug }
    : { action: "empty", from: jug };
}

/**
 * @param {Jugs} jugs
 * @param {AbortSignal} signal
 * @returns {Board<Move>}
 */
export function jugBoard(jugs, signal) {
  const shelf = new JugShelf(jugs, tap, signal);
  let amounts = jugs.start;
  /** @type {Place | undefined} */
  let chosen;
  /** @type {Hands<Move> | undefined} */
  let hands;

  /** @param {Place} [place] */
  function choose(place) {
    chosen = place;
    shelf.choose(place);
  }

  /** @param {Place} place */
  function tap(place) {
    if (place === chosen) return putDown();
    const move = chosen === undefined ? undefined : moveBetween(chosen, place);
    if (move) return attempt(move);
    choose(place);
    sounds.lift();
    if (typeof place === "number") hands?.narrate(`Lifted ${phrases.nameJug(jugs, place)}.`);
    else hands?.narrate(`Choose a jug to ${place === "tap" ? "fill" : "empty"}.`);
  }

  function putDown() {
    if (chosen === undefined) return;
    choose();
    sounds.putDown();
    hands?.narrate("Nothing is chosen.");
  }

  /** @param {Move} move */
  function attempt(move) {
    const result = tryMove(jugs, amounts, move);
    if (Array.isArray(result)) return hands?.make(move);
    choose();
    shelf.shake("jug" in result ? result.jug : (move.to ?? move.from ?? 0));
    sounds.refuse();
    hands?.refuse(phrases.describeFault(jugs, result));
  }

  /** Fills or empties the jug that is lifted or has the focus. @param {"tap" | "drain"} fitting */
  function useKey(fitting) {
    if (!hands) return;
    if (!(fitting === "tap" ? jugs.hasTap : jugs.hasDrain)) {
      return hands.refuse(`This puzzle has no ${fitting}.`);
    }
    if (typeof chosen !== "number" && shelf.focusedJug !== undefined) choose(shelf.focusedJug);
    tap(fitting);
  }

  return {
    element: shelf.element,
    start: jugs.start,
    after(position, given) {
      const move = readMove(jugs, given);
      const after = move && tryMove(jugs, position, move);
      return move && Array.isArray(after) ? { move, position: after } : undefined;
    },
    isFinished: (position) => isFinished(jugs, position),
    goal: phrases.describeGoal(jugs),
    howToPlay: phrases.howToPlay(jugs),
    praise: phrases.praise(jugs),
    houseRules: phrases.houseRules(jugs),
    instruct: (move) => phrases.instruct(jugs, move),
    recount: (move) => phrases.recount(jugs, move),
    inWords: (position) => `The jugs hold ${listed(position)}.`,
    show(position, made) {
      amounts = position;
      choose();
      shelf.mark();
      if (made) shelf.play(made, position);
      else shelf.show(position);
    },
    mark(move) {
      choose();
      shelf.mark(move);
    },
    allowTaps(given) {
      hands = given;
      shelf.allowTaps(hands !== undefined);
    },
    putDown,
    keys: new Map([
      ["f", () => useKey("tap")],
      ["e", () => useKey("drain")],
    ]),
  };
}
