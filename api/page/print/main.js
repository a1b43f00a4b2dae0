// One of the service's worksheets as it will be printed, under the teacher's choices.

import { Failure, OutOfTime } from "../service/failures.js";
import { byId, enable } from "../ui/dom.js";
import { formValues } from "../ui/forms.js";
import { Latest } from "../ui/latest.js";
import { pause } from "../ui/motion.js";
import { counted } from "../ui/words.js";
import { hashOf, readJob, withChoices } from "./job.js";
import { Paper } from "./paper.js";
import {
  drawSheetCode,
  hasRetiredCode,
  keepAsLast,
  keepAsPrinted,
  lastLike,
  printedJobs,
} from "./records.js";
import { fetchSheet } from "./sheet.js";

/** @import { Job } from "./job.js" */

/** The most puzzles that the service puts in one sheet. */
const MOST_PUZZLES = 400;
/** How long typing must rest, so that a code is not made into a sheet at each letter. */
const TYPING_PAUSE_MS = 300;

const form = /** @type {HTMLFormElement} */ (byId("choices"));
const paper = new Paper(byId("paper"));
const updates = new Latest(new AbortController().signal);
const tell = (/** @type {string} */ text) => (byId("status").textContent = text);

/** @param {Job} job */
function check(job) {
  /** @type {[boolean, string][]} */
  const faults = [
    [!job.query.code, "Type a sheet code, or press New code."],
    [!form.checkValidity(), "Give 1 to 100 pupils, and 1 to 20 puzzles each or no number."],
    [
      Number(job.each) * Number(job.query.copies) > MOST_PUZZLES,
      `A sheet takes up to ${MOST_PUZZLES} puzzles in all. Choose fewer.`,
    ],
    [
      !job.query.count && hasRetiredCode(job),
      "That code is from an earlier version of this page, whose sheets and key I cannot make " +
        "again. For new sheets, choose another code.",
    ],
  ];
  const [, fault] = faults.find(([isFound]) => isFound) ?? [];
  if (fault && !job.own) throw new Failure(fault, false);
}

/** @param {Job} job A settled one. */
function inWords({ own, query }) {
  const { copies, count, min_moves: least, max_moves: most } = query;
  const pupils = Number(copies) > 1 ? `each of ${copies} pupils, all different` : "one pupil";
  const length = least === most ? counted(Number(most), "move") : `${least} to ${most} moves`;
  const sentences = [
    own ? "Your puzzle alone." : `${counted(Number(count), "puzzle")} for ${pupils}.`,
    !own && (most ? `Each takes ${length}.` : "They are of any length, shared out evenly."),
    paper.runsOver() && "A pupil's puzzles run over one page.",
    query.solution
      ? "For the key later, keep this page's address, or find it under Printed before."
      : "The key comes last.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Failure} failure */
function explain(failure) {
  const advice = failure instanceof OutOfTime ? ", or choose fewer puzzles" : "";
  tell(failure.mayPass ? `${failure.message} Press Print to try again${advice}.` : failure.message);
  enable(byId("print"), failure.mayPass);
}

function listPrinted() {
  const items = printedJobs();
  byId("printed").replaceChildren(...items);
  byId("past").hidden = items.length === 0;
}

/** @param {Job} job */
function fillForm({ query, each, own }) {
  form.code.value = query.code ?? drawSheetCode();
  form.copies.value = query.copies ?? "1";
  form.each.value = each;
  form.own.checked = own !== "";
  form.key.checked = query.solution !== "false";
}

/** @param {Job} job */
function open(job) {
  let isShown = false;
  let isReady = Promise.resolve(false);
  const showAddress = () => history.replaceState(null, "", hashOf(job));

  async function update(isTyping = false) {
    const signal = updates.next();
    job = withChoices(job, formValues(form));
    isShown = false;
    form.classList.toggle("own", job.own !== "");
    enable(byId("print"), true);
    paper.clear();
    tell("Making the sheet…");
    if (isTyping) await pause(TYPING_PAUSE_MS);
    try {
      if (signal.aborted) return false;
      showAddress();
      check(job);
      const sheet = await fetchSheet(job, signal);
      if (signal.aborted) return false;
      job = sheet.job;
      showAddress();
      keepAsLast(job);
      paper.show(sheet.page);
      tell(inWords(job));
      return (isShown = true);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!signal.aborted) explain(error);
      return false;
    }
  }

  function notePrinting() {
    if (isShown) keepAsPrinted(job);
    listPrinted();
  }

  const refresh = (isTyping = false) => (isReady = update(isTyping));
  form.addEventListener("input", ({ target }) => refresh(target === form.code));
  byId("shuffle").addEventListener("click", () => {
    form.code.value = drawSheetCode();
    refresh();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!(await isReady) && !(await refresh())) return;
    notePrinting();
    window.print();
  });
  // A browser may print the address on each page, and it leads to the key.
  window.addEventListener("beforeprint", () => {
    notePrinting();
    history.replaceState(null, "", "print");
  });
  window.addEventListener("afterprint", showAddress);
  fillForm(job);
  refresh();
}

window.addEventListener("hashchange", () => location.reload());
byId("back").addEventListener("click", (event) => {
  if (history.length > 1) event.preventDefault();
  history.back();
});
listPrinted();
const job = readJob(location.hash);
if (job) {
  open((job.query.code === undefined && lastLike(job)) || job);
} else {
  form.replaceChildren(byId("back"), byId("status"), byId("past"));
  tell("Open a puzzle, and press Print there.");
}
