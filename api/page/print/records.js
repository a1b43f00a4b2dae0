// What this browser remembers of worksheets, so that a key can be printed later.

import { drawCode, today } from "../routing/parameters.js";
import { browserStore } from "../storage/stores.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { hashOf, readJob } from "./job.js";

/** @import { Job } from "./job.js" */

const PRINTED = "printed/";
/** The shape of the codes that the page drew when it chose a sheet's puzzles itself. */
const RETIRED_SHAPE = /^[2-9bcdfghjkmnpqrstvwxz]{4}-[2-9bcdfghjkmnpqrstvwxz]{4}$/;

/** @param {Job} job */
const lastKey = ({ kind, puzzle }) => `print/${kind}/${puzzle}`;

/** @param {Job} job */
export const keepAsLast = (job) => browserStore.save(lastKey(job), hashOf(job));

/** The last job for the same puzzle. @param {Job} job */
export const lastLike = (job) => readJob(browserStore.load(lastKey(job)) ?? "");

/** Remembers a printed job, with its answer key switched on. @param {Job} job */
export function keepAsPrinted(job) {
  const withKey = { ...job, query: { ...job.query, solution: "" } };
  browserStore.save(PRINTED + hashOf(withKey), today());
}

/** A link to each job that was printed, the latest first. */
export function printedJobs() {
  const keys = browserStore.keys().filter((key) => key.startsWith(PRINTED));
  const dated = keys.map((key) => ({ date: browserStore.load(key) ?? "", key }));
  dated.sort((one, other) => other.date.localeCompare(one.date));
  return dated.flatMap(({ date, key }) => {
    const job = readJob(key.slice(PRINTED.length));
    if (!job) return [];
    const { code = "", copies = 1 } = job.query;
    const values = { date, kind: t("printed-kind", { kind: job.kind }), code, pupils: copies };
    const text = t(job.own ? "printed-own" : "printed-class", values);
    return html("li", {}, html("a", { href: hashOf(job) }, text));
  });
}

export const drawSheetCode = () => drawCode().replace(/^(...)(.)-(..)(..)$/, "$1-$2$3-$4");

/**
 * Whether the job's code was handed out for puzzles that can no longer be made.
 * @param {Job} job
 */
export function hasRetiredCode({ kind, query }) {
  const tidy = (/** @type {unknown} */ code) => String(code).trim().toLowerCase().normalize();
  const keys = browserStore.keys().filter((key) => key.startsWith(`sheet/{"kind":"${kind}"`));
  const used = keys.map((key) => tidy(browserStore.loadFields(key).code));
  return RETIRED_SHAPE.test(tidy(query.code)) || used.includes(tidy(query.code));
}
