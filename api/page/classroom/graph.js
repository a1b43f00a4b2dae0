import { Failure, fetchFile } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { counterTool, html, set } from "../common/dom.js";
import { Latest } from "../common/motion.js";

/** @import { Booth } from "../common/booth.js" */

const TOO_LARGE = "This puzzle has too many positions to draw. Try a smaller one.";

/**
 * A button that shows every position that a puzzle can reach, which gives its answer away.
 * @param {Booth} booth
 * @param {string} kind
 * @param {object} puzzle
 * @param {AbortSignal} signal
 */
export function graphTool(booth, kind, puzzle, signal) {
  const requests = new Latest(signal);
  const graph = counterTool("graph", "Graph", () => {
    const options = { query: { format: "svg" }, json: puzzle, signal: requests.next() };
    // The service has accepted the puzzle already, so only its size can be refused.
    const request = () =>
      fetchFile(`${kind}/graph`, options).catch((error) => {
        throw error instanceof Failure && error.detail ? new Failure(TOO_LARGE, false) : error;
      });
    booth.ask(options.signal, request, (picture) => {
      booth.say("Those are all the positions that moves can lead to.");
      showGraph(picture, `${kind}-graph.svg`, signal);
    });
  });
  return set(graph, { title: "Show every position, and the answer" });
}

/**
 * @param {Blob} picture
 * @param {string} fileName
 * @param {AbortSignal} signal
 */
function showGraph(picture, fileName, signal) {
  const url = URL.createObjectURL(picture);
  const alt = "Each position, joined to those one move on. A shortest way, if any, is marked.";
  openDialog(
    { title: "Every position", kind: "graph", signal },
    html("figure", { tabindex: 0, "aria-label": "The graph" }, html("img", { src: url, alt })),
    html("a", { class: "button", href: url, download: fileName }, "Save the picture"),
  ).addEventListener("close", () => URL.revokeObjectURL(url));
}
