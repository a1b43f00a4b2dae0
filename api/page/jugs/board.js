// How taps and keys on jugs become moves.

import { sounds } from "../audio/effects.js";
import { t } from "../ui/words.js";
import { isFinished, readMove, tryMove } from "./rules.js";
import { JugsView } from "./view.js";
import * as phrases from "./phrases.js";

/** @import { Board, TapHandlers } from "../number-puzzles/kind.js" */
/** @import { Jugs, Move } from "./rules.js" */
/** @import { Place } from "./view.js" */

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
  const view = new JugsView(jugs, tap, signal);
  let amounts = jugs.start;
  /** @type {Place | undefined} */
  let chosen;
  /** @type {TapHandlers<Move> | undefined} */
  let handlers;

  /** @param {Place} [place] */
  function choose(place) {
    chosen = place;
    view.choose(place);
  }

  /** @param {Place} place */
  function tap(place) {
    if (place === chosen) return putDown();
    const move = chosen === undefined ? undefined : moveBetween(chosen, place);
    if (move) return attempt(move);
    choose(place);
    sounds.lift();
    if (typeof place === "number")
      handlers?.narrate(t("jugs-lifted", { jug: phrases.nameJug(jugs, place) }));
    else handlers?.narrate(t(place === "tap" ? "jugs-choose-to-fill" : "jugs-choose-to-empty"));
  }

  function putDown() {
    if (chosen === undefined) return;
    choose();
    sounds.putDown();
    handlers?.narrate(t("jugs-none-chosen"));
  }

  /** @param {Move} move */
  function attempt(move) {
    const result = tryMove(jugs, amounts, move);
    if (Array.isArray(result)) return handlers?.make(move);
    choose();
    view.shake("jug" in result ? result.jug : (move.to ?? move.from ?? 0));
    sounds.refuse();
    handlers?.refuse(phrases.describeFault(jugs, result));
  }

  /** Fills or empties the jug that is lifted or has the focus. @param {"tap" | "drain"} fitting */
  function useKey(fitting) {
    if (!handlers) return;
    if (!(fitting === "tap" ? jugs.hasTap : jugs.hasDrain)) {
      return handlers.refuse(t(fitting === "tap" ? "jugs-no-tap" : "jugs-no-drain"));
    }
    if (typeof chosen !== "number" && view.focusedJug !== undefined) choose(view.focusedJug);
    tap(fitting);
  }

  return {
    element: view.element,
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
    inWords: (position) => t("jugs-position", { amounts: position }),
    show(position, made) {
      amounts = position;
      choose();
      view.mark();
      if (made) view.play(made, position);
      else view.show(position);
    },
    mark(move) {
      choose();
      view.mark(move);
    },
    allowTaps(given) {
      handlers = given;
      view.allowTaps(handlers !== undefined);
    },
    putDown,
    keys: new Map([
      ["f", () => useKey("tap")],
      ["e", () => useKey("drain")],
    ]),
  };
}
