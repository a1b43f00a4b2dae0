import { html } from "../ui/dom.js";
import { copyButton } from "../ui/share.js";
import { requestWatchers } from "./api.js";

/** @import { SentRequest } from "./api.js" */

/** Nothing is special inside single quotes but the quote itself. @param {string} text */
const shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {SentRequest} request */
function curlCommand({ url, body }) {
  if (body instanceof Blob) {
    const name = body instanceof File ? body.name : "screenshot.png";
    return `curl ${shellWord(url.href)} \\\n  --data-binary ${shellWord(`@${name}`)}`;
  }
  const post = body ? ["-H 'Content-Type: application/json'", `-d ${shellWord(body)}`] : [];
  return [`curl ${shellWord(url.href)}`, ...post].join(" \\\n  ");
}

/** @param {string} command */
function entry(command) {
  const code = html("pre", {}, command);
  return html("div", { class: "request" }, code, copyButton(code));
}

/**
 * Lists the latest request to each route, newest first. A request may name hidden layers, so the
 * list is on the page only while it is open.
 */
export class RequestList {
  /** @type {Map<string, SentRequest>} */
  #requests = new Map();
  #list;

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
    // The footer is the last thing on the screen, so it opens below it.
    const details = list.closest("details");
    details?.addEventListener("toggle", () => {
      this.#show();
      if (details.open) details.scrollIntoView({ block: "nearest" });
    });
    requestWatchers.add((request) => {
      this.#requests.delete(request.url.pathname);
      this.#requests.set(request.url.pathname, request);
      this.#show();
    });
  }

  clear() {
    this.#requests.clear();
    this.#show();
  }

  #show() {
    const shown = this.#list.closest("details")?.open ? [...this.#requests.values()] : [];
    this.#list.replaceChildren(...shown.reverse().map(curlCommand).map(entry));
  }
}
