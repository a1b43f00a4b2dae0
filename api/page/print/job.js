// A print job, which is all in the address: `print#/jugs?code=7b&copies=30&count=4&…&puzzle={…}`.

import { queryText, readAddress } from "../routing/address.js";

/**
 * @typedef {object} Job
 * @property {string} kind
 * @property {Record<string, string>} query What the service's `sheet` is asked. With a `count` it
 * is settled, and gives the same puzzles for good.
 * @property {string} puzzle The one that was on screen, as JSON.
 * @property {string} each The teacher's own `count`, if there is one.
 * @property {string} own Not blank if only that puzzle is printed.
 */

const KINDS = ["water-sort", "jugs", "hypercups"];

/**
 * @param {string} hash
 * @returns {Job | undefined}
 */
export function readJob(hash) {
  const address = readAddress(hash);
  const { puzzle = "", each = "", own = "", ...query } = Object.fromEntries(address.query);
  const kind = address.sectionAsWritten;
  return KINDS.includes(kind) && puzzle ? { kind, query, puzzle, each, own } : undefined;
}

/** @param {Job} job */
export const hashOf = ({ kind, query, ...rest }) => `#/${kind}${queryText({ ...query, ...rest })}`;

/**
 * @param {Job} job
 * @param {Record<string, string>} choices The form's values.
 * @returns {Job}
 */
export function withChoices(job, { code = "", copies = "", each = "", own = "", key }) {
  const query = { ...job.query, code: code.trim(), copies, solution: key ? "" : "false" };
  const isSame = query.code === job.query.code && copies === job.query.copies && each === job.each;
  const unsettled = { ...query, count: "", min_moves: "", max_moves: "" };
  return { ...job, each, own, query: isSame ? query : unsettled };
}
