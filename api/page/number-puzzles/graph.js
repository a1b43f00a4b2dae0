import { go } from "../routing/history.js";
import { fetchFile } from "../service/api.js";
import { onlyRefusal, Refusal } from "../service/failures.js";
import { openDialog } from "../ui/dialog.js";
import { counterTool, html, set } from "../ui/dom.js";
import { Latest } from "../ui/latest.js";
import { zoomable } from "../ui/zoom.js";

/** @import { Shell } from "../ui/shell.js" */
/** @import { Kind } from "./kind.js" */

const TOO_LARGE = "I can draw up to 100 positions, joined by 600 moves. This puzzle has more.";

/**
 * A button that shows every position that a puzzle can reach, which gives its answer away.
 * @param {Shell} shell
 * @param {Kind<any, any>} kind
 * @param {object} puzzle
 * @param {AbortSignal} signal
 */
export function graphTool(shell, { name, example }, puzzle, signal) {
  const requests = new Latest(signal);
  const graph = counterTool("graph", "Graph", () => {
    const options = { query: { format: "svg" }, json: puzzle, signal: requests.next() };
    // The service has accepted the puzzle already, so only its size can be refused.
    const request = () => fetchFile(`${name}/graph`, options).catch(onlyRefusal);
    shell.ask(options.signal, request, (picture) => {
      const offer = { label: "Open a small one", press: () => go(example) };
      if (picture instanceof Refusal) return shell.say(TOO_LARGE, "worried", [offer]);
      shell.say("Those are all the positions that moves can lead to.");
      showGraph(picture, `${name}-graph.svg`, signal);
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
  const image = Object.assign(new Image(), { src: url, alt });
  const { frame, toggle } = zoomable(image, "The graph", () => image.naturalWidth);
  const save = html("a", { class: "button", href: url, download: fileName }, "Save the picture");
  openDialog(
    { title: "Every position", kind: "picture", signal },
    frame,
    html("div", { class: "offers" }, toggle, save),
  ).addEventListener("close", () => URL.revokeObjectURL(url));
}
