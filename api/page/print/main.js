// A worksheet as it will be printed, under the teacher's choices. Browsers may print the title and
// the address on each page, so neither says anything of the puzzles.

import { Failure } from "../common/api.js";
import { byId, enable } from "../common/dom.js";
import { formValues } from "../common/forms.js";
import { drawCode } from "../common/link.js";
import { Latest } from "../common/motion.js";
import { counted } from "../common/words.js";
import { Paper } from "./paper.js";
import { fetchSheet } from "./sheet.js";

/** @import { PrintJob } from "../common/print-tool.js" */
/** @import { Wish } from "./sheet.js" */

const MOST_ON_A_PAGE = 4;
/** The service's limit. */
const MOST_PUZZLES = 400;

const form = /** @type {HTMLFormElement} */ (byId("choices"));
const paper = new Paper(byId("paper"));
const updates = new Latest(new AbortController().signal);
const tell = (/** @type {string} */ text) => (byId("status").textContent = text);
let mostThatFit = MOST_ON_A_PAGE;
let isReady = Promise.resolve(false);

/**
 * Moves the job out of the address, to where a reload still finds it.
 * @returns {(PrintJob & { code: string }) | null}
 */
function takeJob() {
  try {
    const job = JSON.parse(decodeURIComponent(location.hash.slice(1)));
    if (["water-sort", "jugs", "hypercups"].includes(job.kind)) {
      history.replaceState({ ...job, code: job.settings?.code ?? drawCode() }, "", "print");
    }
  } catch {
    // After a reload the address holds none.
  }
  return history.state;
}

/**
 * Shows the sheet. If the teacher names no number, a pupil gets as many puzzles as fit a page and
 * can be found.
 * @param {Omit<Wish, "count">} wish
 * @param {number} count
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function layOut(wish, count, signal, each = count || mostThatFit) {
  if (each * wish.copies > MOST_PUZZLES) {
    throw new Failure(`A sheet takes up to ${MOST_PUZZLES} puzzles in all. Choose fewer.`, false);
  }
  const sheet = await fetchSheet({ ...wish, count: each }, signal);
  if (signal.aborted) return;
  if (sheet) paper.show(sheet.markup);
  const fits = sheet && paper.fitsOnePageEach(wish.copies);
  if (!fits && !count && each > 1) {
    if (sheet) mostThatFit = each - 1;
    return layOut(wish, count, signal, each - 1);
  }
  if (!sheet) {
    throw new Failure("I could not find that many puzzles like yours. Choose fewer.", false);
  }
  const { lengths } = sheet;
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  const range = least < most ? `${least} to ${most} moves` : counted(most, "move");
  const sentences = [
    `${counted(each, "puzzle")} for ${wish.copies > 1 ? `each of ${wish.copies} pupils, all different` : "one pupil"}.`,
    lengths.length > 0 && `${wish.isOwnFirst ? "Apart from yours, each" : "Each"} takes ${range}.`,
    !fits && "A pupil's puzzles run over one page.",
    wish.withKey && "The key comes last.",
  ];
  tell(sentences.filter(Boolean).join(" "));
}

/** @param {Wish["job"]} job */
async function update(job) {
  const signal = updates.next();
  const { copies, count, first, key } = formValues(form);
  const wish = { job, copies: Number(copies), isOwnFirst: !!first, withKey: !!key };
  enable(byId("print"), true);
  paper.clear();
  tell("Making the sheet…");
  try {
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
  const refresh = () => (isReady = update(job));
  form.addEventListener("input", refresh);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if ((await isReady) || (await refresh())) window.print();
  });
  byId("back").addEventListener("click", (event) => {
    if (history.length > 1) event.preventDefault();
    history.back();
  });
  // By now the browser has put back what was chosen before a reload.
  window.addEventListener("pageshow", refresh, { once: true });
} else {
  form.replaceChildren(byId("back"), byId("status"));
  tell("Open a puzzle, and press Print there.");
}
