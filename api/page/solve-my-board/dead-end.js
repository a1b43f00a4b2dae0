// What Pip says and offers when the service proves that a board is lost.

import { counted, either } from "../ui/words.js";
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

const ASK_FOR_START =
  "Restart the level in your game. Then give me a screenshot of it, or paint it.";

/**
 * @param {Work} work
 * @param {Schemas["Advice"]} advice
 */
function verdict({ draft, walk, typed }, { reason }) {
  if (!isAtStart(walk)) {
    const learned = countLearned(draft);
    return `This try is lost.${learned ? ` I remember ${counted(learned, "hidden layer")}.` : ""}`;
  }
  const text = draft.cups.some((cup) => cup.layers.includes(UNKNOWN))
    ? "No ? can be uncovered from here."
    : `This board cannot be solved. ${reason?.code === "no_moves" ? "No pour is left." : ""}`;
  return `${text.trim()} Is it ${typed ? "the right way up" : "right"}?`;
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
      label: isWholeLevel ? "Restart the level" : "Back to the first board",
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
    const press = () => edit({ ...draft, cups: emptied }, blank, [ASK_FOR_START]);
    offers.push({ label: "Restart the level", press });
  }
  if (typed && isAtStart(walk)) {
    const flipped = upsideDown(draft, typed);
    offers.push({ label: "Flip it", press: () => edit(flipped.draft, { typed: flipped.typed }) });
  }
  if (!typed && isAtStart(walk)) {
    offers.push({ label: "Check it", press: () => open({ ...work, view: "board" }) });
  }
  const help = [restart && "a restart", cups && "an extra cup", shuffle && "a shuffle"].filter(
    (words) => words !== undefined,
  );
  const outlook = help.length > 0 ? `You can go on with ${either(help)}.` : "";
  return [`${verdict(work, advice)} ${outlook}`.trim(), "worried", offers];
}
