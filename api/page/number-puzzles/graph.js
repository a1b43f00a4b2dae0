import { go } from "../routing/history.js";
import { fetchFile } from "../service/api.js";
import { onlyRefusal, Refusal } from "../service/failures.js";
import { openDialog } from "../ui/dialog.js";
import { counterTool, html, set } from "../ui/dom.js";
import { Latest } from "../ui/latest.js";
import { t } from "../ui/words.js";
import { zoomable } from "../ui/zoom.js";

/** @import { Shell } from "../ui/shell.js" */
/** @import { Kind } from "./kind.js" */

/**
 * A button that shows every position that a puzzle can reach, which gives its answer away.
 * @param {Shell} shell
 * @param {Kind<any, any>} kind
 * @param {object} puzzle
 * @param {AbortSignal} signal
 */
export function graphTool(shell, { name, example }, puzzle, signal) {
  const requests = new Latest(signal);
  const graph = counterTool("graph", t("tool-graph"), () => {
    const options = { query: { format: "svg" }, json: puzzle, signal: requests.next() };
    // The service has accepted the puzzle already, so only its size can be refused.
    const request = () => fetchFile(`${name}/graph`, options).catch(onlyRefusal);
    shell.ask(options.signal, request, (picture) => {
      const offer = { label: t("graph-open-small"), press: () => go(example) };
      if (picture instanceof Refusal) return shell.say(t("graph-too-large"), "worried", [offer]);
      shell.say(t("graph-shown"));
      showGraph(picture, `${name}-graph.svg`, signal);
    });
  });
  return set(graph, { title: t("graph-title") });
}

/**
 * @param {Blob} picture
 * @param {string} fileName
 * @param {AbortSignal} signal
 */
function showGraph(picture, fileName, signal) {
  const url = URL.createObjectURL(picture);
  const alt = t("graph-description");
  const image = Object.assign(new Image(), { src: url, alt });
  const { frame, toggle } = zoomable(image, t("graph-label"), () => image.naturalWidth);
  const save = html("a", { class: "button", href: url, download: fileName }, t("graph-save"));
  openDialog(
    { title: t("graph-heading"), kind: "picture", signal },
    frame,
    html("div", { class: "offers" }, toggle, save),
  ).addEventListener("close", () => URL.revokeObjectURL(url));
}
