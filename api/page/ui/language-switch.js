import { dropLanguage } from "../routing/history.js";
import { html } from "./dom.js";
import { followLanguage, language, languages } from "./language.js";

const switches = () => document.querySelectorAll("select.language");

/** Fills each list of languages in the document, and shows the one in use. */
export function showLanguages() {
  for (const list of switches()) {
    const options = languages.map(({ tag, name }) =>
      html("option", { value: tag, lang: tag }, name),
    );
    if (list.children.length === 0) list.append(...options);
    Object.assign(list, { value: language });
  }
}

/**
 * Lets those lists change the language. The page is not loaded again, since a game may be only in
 * memory.
 * @param {() => void} redraw
 */
export function switchLanguages(redraw) {
  for (const list of switches()) {
    list.addEventListener("change", async () => {
      try {
        await followLanguage(/** @type {HTMLSelectElement} */ (list).value);
      } catch {
        // The service is out of reach, so the language stays.
        return showLanguages();
      }
      dropLanguage();
      showLanguages();
      redraw();
    });
  }
}
