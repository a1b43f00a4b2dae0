// Finds puzzles like the one that was on screen, and has the service lay them out.

import { call, Failure, fetchFile, OutOfTime } from "../common/api.js";

/** @import { Schemas } from "../common/api.js" */
/** @import { PrintJob } from "../common/print-tool.js" */
/**
 * @typedef {object} Wish
 * @property {PrintJob} job
 * @property {string} code Decides the other puzzles.
 * @property {number} copies
 * @property {number} count For each pupil.
 * @property {boolean} isOwnFirst
 * @property {boolean} withKey
 */

/** Each request has its own time limit, and water sort is slower to make. */
const MOST_IN_A_PACK = { "water-sort": 20, jugs: 100, hypercups: 100 };
/** How far the others' fewest moves may lie from those wanted, tried in turn. */
const SPREADS = [0, 1, 2, 4, 8];

/**
 * Gives nothing if too few puzzles of the kind wanted are found.
 * @param {Wish} wish
 * @param {AbortSignal} signal
 */
export async function fetchSheet({ job, code, copies, count, isOwnFirst, withKey }, signal) {
  const own = isOwnFirst ? [job.puzzle] : [];
  const others = await fetchLike(job, code, copies * count - own.length, signal);
  if (!others) return undefined;
  const json = { puzzles: [...own, ...others.map(({ puzzle }) => puzzle)] };
  // Paper cannot reveal a layer.
  const query = { copies, solution: withKey, show_hidden: job.kind === "water-sort" || "" };
  const sheet = await fetchFile(`${job.kind}/sheet`, { query, json, signal }).catch((error) => {
    const isTooLong = error instanceof Failure && error.detail?.includes("too long to print");
    if (!isTooLong || !isOwnFirst) throw error;
    throw new Failure(
      "Your puzzle's answer is too long to print. Untick “My puzzle first”.",
      false,
    );
  });
  return { markup: await sheet.text(), lengths: others.map((level) => level.fewest_moves) };
}

/**
 * Levels that differ from the job's puzzle and from each other, as near to its length as so many
 * can be.
 * @param {PrintJob} job
 * @param {string} code
 * @param {number} count
 * @param {AbortSignal} signal
 */
async function fetchLike({ kind, puzzle, like, settings }, code, count, signal) {
  const analysis = await call("JugsAnalysis", `${kind}/analyze`, { json: puzzle, signal });
  const { min_moves, max_moves, ...sizes } = { ...like, ...asStage(settings) };
  const par = analysis.fewest_moves;
  const ranges = (par ? SPREADS : []).map((spread) => ({
    min_moves: Math.max(1, Number(min_moves ?? par) - spread),
    max_moves: Number(max_moves ?? par) + spread,
  }));
  let left = [...ranges, {}];
  for (let range; (range = left.shift());) {
    try {
      const plan = { kind, code, stage: { ...sizes, ...range }, exclude: [analysis.fingerprint] };
      return await fetchLevels(plan, count, signal);
    } catch (error) {
      // A slightly wider range would keep the teacher waiting just as long.
      if (error instanceof OutOfTime) left = left.slice(-1);
      else if (!(error instanceof Failure && error.detail)) throw error;
    }
  }
  return undefined;
}

/**
 * An address's settings, as a plan takes them.
 * @param {Record<string, string>} [settings]
 * @returns {Record<string, unknown>}
 */
function asStage(settings = {}) {
  const own = Object.entries(settings).filter(([name]) => !["code", "generator"].includes(name));
  const isWord = (/** @type {string} */ text) => !/^(\d+|true|false)$/i.test(text);
  const read = (/** @type {string} */ text) => (/^\d/.test(text) ? Number(text) : /^t/i.test(text));
  return Object.fromEntries(own.map(([name, text]) => [name, isWord(text) ? text : read(text)]));
}

/**
 * @param {{ kind: PrintJob["kind"], code: string, stage: object, exclude: string[] }} plan
 * @param {number} count
 * @param {AbortSignal} signal
 */
async function fetchLevels({ kind, code, stage, exclude }, count, signal) {
  /** @type {Schemas["JugsLevel"][]} */
  const levels = [];
  while (levels.length < count) {
    const json = {
      code,
      stages: [{ ...stage, count: Math.min(count - levels.length, MOST_IN_A_PACK[kind]) }],
      exclude: [...exclude, ...levels.map(({ fingerprint }) => fingerprint)],
    };
    levels.push(...(await call("JugsPack", `${kind}/pack`, { json, signal })).levels);
  }
  return levels;
}
