// Asks the service for a job's sheet. Only a refusal changes what is asked next, never a time-out,
// so the same puzzle and choices always give the same sheet.

import { puzzleIn } from "../routing/parameters.js";
import { call, fetchFile } from "../service/api.js";
import { onlyRefusal, OutOfTime } from "../service/failures.js";
import { t } from "../ui/words.js";

/** @import { Job } from "./job.js" */
/** @typedef {{ job: Job, page: Document }} Sheet The job is settled. */

/** How far the puzzles' fewest moves may lie from those of the job's own, tried in turn. */
const SPREADS = [0, 1, 2, 4, 8];
/** A wider range is tried if a pupil would get less than this much of a page. */
const LEAST_OF_A_PAGE = 0.75;

/**
 * @param {Job} job
 * @param {AbortSignal} signal
 * @returns {Promise<Sheet>}
 */
export async function fetchSheet(job, signal) {
  const puzzle = puzzleIn(new URLSearchParams({ puzzle: job.puzzle }));
  if (job.own) {
    const query = { solution: job.query.solution ?? "" };
    const json = { puzzles: [puzzle] };
    return { job, page: await parse(fetchFile(`${job.kind}/sheet`, { query, json, signal })) };
  }
  if (job.query.count) return ask(job, {}, signal);

  /** @type {Sheet | undefined} */
  let best;
  let refusal;
  for (const range of await rangesAround(job.kind, puzzle, signal)) {
    try {
      const sheet = await ask(job, { ...range, count: job.each }, signal);
      if (!best || countOf(sheet) > countOf(best)) best = sheet;
      const full = job.each ? sheet : await ask(job, { ...range, copies: "1" }, signal);
      if (countOf(best) >= LEAST_OF_A_PAGE * countOf(full)) break;
    } catch (error) {
      refusal = onlyRefusal(error);
    }
  }
  if (!best) throw refusal;
  return best;
}

/** @param {Sheet} sheet */
const countOf = ({ job }) => Number(job.query.count);

/**
 * Ranges of moves, from the puzzle's own length to any length.
 * @param {string} kind
 * @param {object} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, string>[]>}
 */
async function rangesAround(kind, puzzle, signal) {
  const analysis = await call("JugsAnalysis", `${kind}/analyze`, { json: puzzle, signal });
  const par = analysis.fewest_moves ?? 0;
  if (!par && !analysis.complete) throw new OutOfTime(t("failure-out-of-time"), true);
  const around = (/** @type {number} */ spread) => ({
    min_moves: String(Math.max(1, par - spread)),
    max_moves: String(par + spread),
  });
  return [...(par ? SPREADS.map(around) : []), {}];
}

/**
 * @param {Job} job
 * @param {Record<string, string>} changes
 * @param {AbortSignal} signal
 * @returns {Promise<Sheet>}
 */
async function ask(job, changes, signal) {
  /** @type {Record<string, string>} */
  const query = { generator: "2", ...job.query, ...changes };
  const page = await parse(fetchFile(`${job.kind}/sheet`, { query, signal }));
  const numbers = page.querySelector("section")?.querySelectorAll(".number") ?? [];
  const count = [...numbers].at(-1)?.textContent ?? "";
  return { job: { ...job, query: { ...query, count } }, page };
}

/** @param {Promise<Blob>} file */
async function parse(file) {
  return new DOMParser().parseFromString(await (await file).text(), "text/html");
}
