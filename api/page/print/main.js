// A worksheet as it will be printed, under the teacher's choices. Browsers may print the title and
// the address on each page, so neither says anything of the puzzles.

import { Failure } from "../common/api.js";
import { byId, enable } from "../common/dom.js";
import { formValues } from "../common/forms.js";
import { drawCode } from "../common/link.js";
import { Latest, pause } from "../common/motion.js";
import { counted } from "../common/words.js";
import { keepChoices } from "./choices.js";
import { Paper } from "./paper.js";
import { fetchSheet } from "./sheet.js";

/** @import { PrintJob } from "../common/print-tool.js" */
/** @import { Wish } from "./sheet.js" */

const MOST_ON_A_PAGE = 4;
/** The service's limit. */
const MOST_PUZZLES = 400;
/** So that a code is not made into a sheet at each letter. */
const TYPING_PAUSE_MS = 300;

const form = /** @type {HTMLFormElement} */ (byId("choices"));
const paper = new Paper(byId("paper"));
const updates = new Latest(new AbortController().signal);
const tell = (/** @type {string} */ text) => (byId("status").textContent = text);
let isReady = Promise.resolve(false);

/**
 * Moves the job out of the address, to where a reload still finds it.
 * @returns {PrintJob | undefined}
 */
function takeJob() {
  try {
    const job = JSON.parse(decodeURIComponent(location.hash.slice(1)));
    if (["water-sort", "jugs", "hypercups"].includes(job.kind)) {
      history.replaceState({ job }, "", "print");
    }
  } catch {
    // After a reload the address holds none.
  }
  return history.state?.job;
}

/**
 * Shows the sheet. If the teacher names no number, a pupil gets as many puzzles as fit a page and
 * can be found.
 * @param {Omit<Wish, "count">} wish
 * @param {number} count
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function layOut(wish, count, signal, each = count || MOST_ON_A_PAGE) {
  if (each * wish.copies > MOST_PUZZLES) {
    throw new Failure(`A sheet takes up to ${MOST_PUZZLES} puzzles in all. Choose fewer.`, false);
  }
  const sheet = await fetchSheet({ ...wish, count: each }, signal);
  if (signal.aborted) return;
  if (sheet) paper.show(sheet.markup);
  const fits = sheet && paper.fitsOnePageEach(wish.copies);
  if (!fits && !count && each > 1) return layOut(wish, count, signal, each - 1);
  if (!sheet) {
    throw new Failure("I could not find that many puzzles like yours. Choose fewer.", false);
  }
  const own = wish.isOwnFirst ? "on" : "off";
  paper.noteOnKey(
    `Sheet code: ${wish.code} · Pupils: ${wish.copies} · Puzzles each: ${each} · My puzzle first: ${own}`,
  );
  const { lengths } = sheet;
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  const range = least < most ? `${least} to ${most} moves` : counted(most, "move");
  const sentences = [
    `${counted(each, "puzzle")} for ${wish.copies > 1 ? `each of ${wish.copies} pupils, all different` : "one pupil"}.`,
    lengths.length > 0 && `${wish.isOwnFirst ? "Apart from yours, each" : "Each"} takes ${range}.`,
    !fits && "A pupil's puzzles run over one page.",
    wish.withKey
      ? "The key comes last."
      : "For the key later, note the code and these choices: with your puzzle, they make this sheet again.",
  ];
  tell(sentences.filter(Boolean).join(" "));
}

/**
 * @param {PrintJob} job
 * @param {boolean} isTyping
 */
async function update(job, isTyping) {
  const signal = updates.next();
  const { code = "", copies, count, first, key } = formValues(form);
  const wish = {
    job,
    code: code.trim(),
    copies: Number(copies),
    isOwnFirst: !!first,
    withKey: !!key,
  };
  enable(byId("print"), true);
  paper.clear();
  tell("Making the sheet…");
  if (isTyping) await pause(TYPING_PAUSE_MS);
  if (signal.aborted) return false;
  try {
    if (!wish.code) throw new Failure("Type a sheet code, or press New code.", false);
    if (!form.checkValidity()) {
      throw new Failure("Give 1 to 100 pupils, and 1 to 20 puzzles each or no number.", false);
    }
    await layOut(wish, Number(count), signal);
    return !signal.aborted;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (signal.aborted) return false;
    paper.clear();
    tell(error.mayPass ? `${error.message} Press Print to try again.` : error.message);
    enable(byId("print"), error.mayPass);
    return false;
  }
}

const job = takeJob();
if (job) {
  const refresh = (isTyping = false) => (isReady = update(job, isTyping));
  keepChoices(form, job);
  form.addEventListener("input", ({ target }) => refresh(target === form.code));
  byId("shuffle").addEventListener("click", () => {
    form.code.value = drawCode();
    form.dispatchEvent(new Event("input"));
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if ((await isReady) || (await refresh())) window.print();
  });
  byId("back").addEventListener("click", (event) => {
    if (history.length > 1) event.preventDefault();
    history.back();
  });
  refresh();
} else {
  form.replaceChildren(byId("back"), byId("status"));
  tell("Open a puzzle, and press Print there.");
}
