import { requestWatchers } from "./api.js";
import { html } from "./dom.js";
import { copyButton } from "./share.js";

/** @import { SentRequest } from "./api.js" */

/** Nothing is special inside single quotes but the quote itself. @param {string} text */
const shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {SentRequest} request */
function curlCommand({ url, body }) {
  const post = body ? ["-H 'Content-Type: application/json'", `-d ${shellWord(body)}`] : [];
  return [`curl ${shellWord(url.href)}`, ...post].join(" \\\n  ");
}

/** @param {string} command */
function entry(command) {
  const code = html("pre", {}, command);
  return html("div", { class: "request" }, code, copyButton(code));
}

/** Lists the latest request to each route, newest first. */
export class RequestList {
  /** @type {Map<string, HTMLElement>} */
  #entries = new Map();

  /** @param {HTMLElement} list */
  constructor(list) {
    // The footer is the last thing on the screen, so it opens below it.
    const details = list.closest("details");
    details?.addEventListener("toggle", () => {
      if (details.open) details.scrollIntoView({ block: "nearest" });
    });
    requestWatchers.add((request) => {
      const added = entry(curlCommand(request));
      this.#entries.get(request.url.pathname)?.remove();
      this.#entries.set(request.url.pathname, added);
      list.prepend(added);
    });
  }

  clear() {
    for (const shown of this.#entries.values()) shown.remove();
    this.#entries.clear();
  }
}
