// One of the service's worksheets as it will be printed, under the teacher's choices.

import { settleOn } from "../routing/history.js";
import { Failure, OutOfTime } from "../service/failures.js";
import { byId, enable } from "../ui/dom.js";
import { formValues } from "../ui/forms.js";
import { showLanguages, switchLanguages } from "../ui/language-switch.js";
import { followLanguage } from "../ui/language.js";
import { Latest } from "../ui/latest.js";
import { pause } from "../ui/motion.js";
import { sentences, t } from "../ui/words.js";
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
    [!job.query.code, t("print-no-code")],
    [!form.checkValidity(), t("print-out-of-range")],
    [
      Number(job.each) * Number(job.query.copies) > MOST_PUZZLES,
      t("print-too-many", { most: MOST_PUZZLES }),
    ],
    [!job.query.count && hasRetiredCode(job), t("print-retired-code")],
  ];
  const [, fault] = faults.find(([isFound]) => isFound) ?? [];
  if (fault && !job.own) throw new Failure(fault, false);
}

/** @param {Job} job A settled one. */
function inWords({ own, query }) {
  const { copies = 1, count = 0, min_moves: least = 1, max_moves: most } = query;
  const length = !most
    ? t("print-any-length")
    : least === most
      ? t("print-length", { count: most })
      : t("print-lengths", { least, most });
  return sentences(
    own ? t("print-own-alone") : t("print-share", { count, pupils: copies }),
    !own && length,
    paper.runsOver() && t("print-runs-over"),
    t(query.solution ? "print-key-later" : "print-key-last"),
  );
}

/** @param {Failure} failure */
function explain(failure) {
  const advice = t(failure instanceof OutOfTime ? "print-retry-fewer" : "print-retry");
  tell(sentences(failure.message, failure.mayPass && advice));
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

/** Fills the form in, and gives the function that makes the sheet. @param {Job} job */
function open(job) {
  let isShown = false;
  let isReady = Promise.resolve(false);
  const showAddress = () => settleOn(hashOf(job));

  async function update(isTyping = false) {
    const signal = updates.next();
    job = withChoices(job, formValues(form));
    isShown = false;
    form.classList.toggle("own", job.own !== "");
    enable(byId("print"), true);
    paper.clear();
    tell(t("print-making"));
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
  form.addEventListener(
    "input",
    ({ target }) => target === byId("language") || refresh(target === form.code),
  );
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
  return refresh;
}

window.addEventListener("hashchange", () => location.reload());
byId("back").addEventListener("click", (event) => {
  if (history.length > 1) event.preventDefault();
  history.back();
});
const job = readJob(location.hash);
if (!job) form.replaceChildren(...["back", "language", "status", "past"].map(byId));
const refresh = job
  ? open((job.query.code === undefined && lastLike(job)) || job)
  : () => tell(t("print-no-puzzle"));

function show() {
  listPrinted();
  refresh();
}

await followLanguage();
showLanguages();
switchLanguages(show);
show();
