// Chooses the language, and loads its messages. See "Languages" in docs/page.md.

import { isEmbedded } from "../embed/messages.js";
import { readAddress } from "../routing/address.js";
import { browserStore } from "../storage/stores.js";
import { set } from "./dom.js";
import { Bundle } from "./fluent.js";

/** @typedef {{ tag: string, name: string }} Language */

/** The language of one who reads none of the others. It is also the service's default. */
export const FALLBACK = "en";
const CHOICE_KEY = "language";

/** The tag of the language in use. */
export let language = FALLBACK;
/** @type {Language[]} */
export let languages = [];
/** The messages in use. There are none until `followLanguage` has first resolved. @type {Bundle} */
export let bundle;

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/** Fetches a file once, unless that fails. @param {string} path */
function fetchJson(path) {
  const file = files.get(path) ?? fetch(`page/${path}.json`).then((response) => response.json());
  files.set(path, file);
  file.catch(() => files.delete(path));
  return file;
}

/** What the switch was last set to, and then what the browser asks for. */
function ownWishes() {
  const chosen = isEmbedded ? null : browserStore.load(CHOICE_KEY);
  return [...(chosen ? [chosen] : []), ...navigator.languages];
}

/** @param {string[]} tags The best first. */
const bestOf = (tags) => tags.map(closestTo).find(Boolean) ?? FALLBACK;

/** The language in use if another document would not choose it by itself, and otherwise "". */
export const languageOfLink = () => (language === bestOf(ownWishes()) ? "" : language);

/** The tags that the reader would like, the best first. */
function wishes() {
  const named = readAddress(location.hash).lang || new URLSearchParams(location.search).get("lang");
  if (named) return [named];
  // On the page a link's language lasts for the visit, though other addresses do not name it.
  return bundle && !isEmbedded ? [language] : ownWishes();
}

/** The closest language to a tag: `es-MX` gets `es`, if there is no `es-MX`. @param {string} wish */
function closestTo(wish) {
  const wanted = `${wish.trim().toLowerCase().replaceAll("_", "-")}-`;
  return languages.findLast(({ tag }) => wanted.startsWith(`${tag.toLowerCase()}-`))?.tag;
}

let requests = 0;

/**
 * Takes up the language that the address, the switch or the browser asks for.
 * @param {string} [chosen] One that was just chosen with the switch. It is remembered.
 */
export async function followLanguage(chosen) {
  const request = ++requests;
  languages = await fetchJson("languages");
  const tag = chosen ?? bestOf(wishes());
  if (!bundle || tag !== language) {
    const messages = await fetchJson(`languages/${tag}`);
    if (bundle && request !== requests) return;
    [language, bundle] = [tag, new Bundle(messages)];
    document.documentElement.lang = tag;
    translate(document);
  }
  if (chosen) browserStore.save(CHOICE_KEY, chosen);
}

/**
 * Words the elements that outlast a section. `data-text` names the message for an element's text,
 * and `data-title` and the like the one for that attribute.
 * @param {ParentNode} root
 */
export function translate(root) {
  for (const name of ["text", "aria-label", "title", "placeholder", "content"]) {
    for (const element of root.querySelectorAll(`[data-${name}]`)) {
      const text = bundle.format(element.getAttribute(`data-${name}`) ?? "", {});
      if (name === "text") element.textContent = text;
      else set(/** @type {HTMLElement} */ (element), { [name]: text });
    }
  }
}
