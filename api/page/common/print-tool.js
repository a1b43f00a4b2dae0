import { counterTool } from "./dom.js";

/**
 * @typedef {object} PrintJob
 * @property {"water-sort" | "jugs" | "hypercups"} kind
 * @property {object} puzzle The one on screen.
 * @property {Record<string, string | number>} like Settings that make puzzles of about its size.
 * @property {Record<string, string>} [settings] Those that it was made with, if it was.
 */

/** A button that leads to a worksheet which starts with this puzzle. @param {PrintJob} job */
export const printTool = (job) =>
  counterTool("print", "Print", () => {
    location.assign(`print#${encodeURIComponent(JSON.stringify(job))}`);
  });
