// What Pip says and offers when the service proves that a board is lost.

import { either, sentences, t } from "../ui/words.js";
import { countLearned } from "./answers.js";
import { looksLikeStart, tidy, UNKNOWN } from "./draft.js";
import { upsideDown } from "./text.js";
import { isAtStart } from "./walk.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Remark } from "../ui/shell.js" */
/** @import { ViewContext } from "./open.js" */
/** @import { Work } from "./saved.js" */
/** @import { Progress } from "./walk.js" */
/** @import { findWaysOut } from "./ways-out.js" */

/**
 * @param {Work} work
 * @param {Schemas["Advice"]} advice
 */
function verdict({ draft, walk, typed }, { reason }) {
  if (!isAtStart(walk)) {
    const count = countLearned(draft);
    return sentences(t("lost-try"), count > 0 && t("lost-remembered", { count }));
  }
  const text = draft.cups.some((cup) => cup.layers.includes(UNKNOWN))
    ? t("lost-nothing-to-uncover")
    : sentences(t("lost-board"), reason?.code === "no_moves" && t("lost-no-moves"));
  return sentences(text, t(typed ? "lost-is-it-upright" : "lost-is-it-right"));
}

/**
 * @param {Work} work
 * @param {Schemas["Advice"]} advice
 * @param {Awaited<ReturnType<findWaysOut>>} ways
 * @param {{ open: ViewContext["open"], take: (progress: Progress) => void }} actions
 * @returns {Required<Remark>}
 */
export function aboutDeadEnd(work, advice, { cups, shuffle, restart }, { open, take }) {
  const { draft, walk, typed } = work;
  const isWholeLevel = looksLikeStart(draft);
  const ways = [
    restart && {
      ...restart,
      label: isWholeLevel ? t("offer-restart") : t("offer-first-board"),
    },
    cups,
    shuffle,
  ].filter((way) => way !== undefined);
  const offers = ways.map(({ label, progress }) => ({ label, press: () => take(progress) }));

  /** @type {(board: Work["draft"], part: Partial<Work>, remark?: Remark) => void} */
  const edit = (board, part, remark) =>
    open(
      { ...work, view: "board", edit: { board, isStart: true }, link: undefined, ...part },
      remark,
    );
  if (!isWholeLevel) {
    const emptied = draft.cups.map((cup) => tidy({ ...cup, layers: [] }));
    const blank = { picture: undefined, typed: undefined };
    const press = () => edit({ ...draft, cups: emptied }, blank, [t("lost-ask-for-start")]);
    offers.push({ label: t("offer-restart"), press });
  }
  if (typed && isAtStart(walk)) {
    const flipped = upsideDown(draft, typed);
    offers.push({
      label: t("offer-flip"),
      press: () => edit(flipped.draft, { typed: flipped.typed }),
    });
  }
  if (!typed && isAtStart(walk)) {
    offers.push({ label: t("offer-check"), press: () => open({ ...work, view: "board" }) });
  }
  const help = [
    restart && t("way-restart"),
    cups && t("way-extra-cup"),
    shuffle && t("way-shuffle"),
  ].filter((words) => words !== undefined);
  const outlook = help.length > 0 ? t("lost-ways-out", { ways: either(help) }) : "";
  return [sentences(verdict(work, advice), outlook), "worried", offers];
}
