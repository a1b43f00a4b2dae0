import { openDialog } from "../ui/dialog.js";
import { counterTool, html } from "../ui/dom.js";
import { t } from "../ui/words.js";

/**
 * A button that shows a puzzle's special rules, if it has any.
 * @param {string} goal
 * @param {string[]} rules
 * @param {AbortSignal} signal
 */
export function rulesTool(goal, rules, signal) {
  if (rules.length === 0) return "";
  return counterTool("menu", t("tool-rules"), () => {
    const list = html("ul", {}, ...rules.map((rule) => html("li", {}, rule)));
    openDialog({ title: t("tool-rules"), kind: "rules", signal }, html("p", {}, goal), list);
  });
}
