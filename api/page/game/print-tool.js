import { queryText } from "../routing/address.js";
import { counterTool } from "../ui/dom.js";
import { languageOfLink } from "../ui/language.js";
import { t } from "../ui/words.js";

/**
 * A button that leads to a worksheet of puzzles like this one.
 * @param {"water-sort" | "jugs" | "hypercups"} kind
 * @param {object} puzzle
 * @param {Record<string, string | number>} like Settings that make puzzles of about its size. They
 * must rest on the puzzle alone, so that every way to it gives the same sheets.
 */
export const printTool = (kind, puzzle, like) =>
  counterTool("print", t("tool-print"), () => {
    const job = { ...like, puzzle: JSON.stringify(puzzle), lang: languageOfLink() };
    location.assign(`print#/${kind}${queryText(job)}`);
  });
