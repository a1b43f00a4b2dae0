// What stands beside the board: the screenshot, the text, or the ways to give one.

import { button, html, icon, set } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { pictureElement } from "./picture.js";

/** @import { Work } from "./saved.js" */

const EXAMPLE = "red, light blue, red, kiwi\nkiwi, red, light blue, kiwi\n?, ?, kiwi, red\n-\n-";

export class InputPanel {
  element = html("div", { class: "source" });

  #chooser = html("input", {
    type: "file",
    accept: "image/png,image/jpeg,image/webp",
    hidden: true,
  });
  #text = html("textarea", {
    rows: 5,
    placeholder: EXAMPLE,
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
  });
  #order = html("p", { class: "note" });
  #form;
  #invitation;
  /** @type {{ picture?: string, element?: HTMLElement }} */
  #shown = {};

  /**
   * Takes a picture or text that is pasted or dropped anywhere on the page.
   * @param {object} handlers
   * @param {(file: Blob) => void} handlers.takePicture
   * @param {(text: string, isNewBoard: boolean) => void} handlers.takeText
   * @param {() => void} handlers.flip
   * @param {AbortSignal} signal
   */
  constructor({ takePicture, takeText, flip }, signal) {
    this.#chooser.addEventListener("change", () => {
      const file = this.#chooser.files?.[0];
      if (file) takePicture(file);
      this.#chooser.value = "";
    });
    this.#text.addEventListener("input", () => takeText(this.#text.value, false));
    const flipper = button({ class: "small" }, [icon("flip"), "Flip"], flip);
    this.#form = html(
      "form",
      {},
      field("Cups, one a line (- is empty, ? is hidden)", this.#text),
      html("div", {}, this.#order, flipper),
    );
    this.#invitation = html(
      "div",
      { class: "invitation" },
      button({ class: "primary" }, [icon("picture"), "Choose a screenshot"], () => this.choose()),
      html("p", { class: "note" }, "or drop or paste one here"),
    );

    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const take = (event, data) => {
      const [file, text] = [data?.files[0], data?.getData("text/plain")];
      // A spreadsheet's cells come with a picture of themselves.
      const isTable = text?.includes("\t");
      if (document.querySelector("dialog[open]")) return;
      if (file && !isTable) takePicture(file);
      else if (text && event.target !== this.#text) takeText(text, true);
      else return;
      event.preventDefault();
    };
    document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    document.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    for (const name of ["dragover", "dragleave", "drop"]) {
      const mark = (/** @type {Event} */ event) => {
        set(this.element, { "data-dropping": name === "dragover" });
        if (name === "dragover") event.preventDefault();
      };
      document.addEventListener(name, mark, { signal });
    }
  }

  choose() {
    this.#chooser.click();
  }

  focusText() {
    this.#text.focus();
  }

  /** @param {Work} work */
  show({ picture, typed }) {
    if (picture !== this.#shown.picture) {
      this.#shown = { picture, element: picture ? pictureElement(picture) : undefined };
    }
    if (typed && typed.text !== this.#text.value) this.#text.value = typed.text;
    this.#order.textContent = `Each cup is read ${typed?.isTopFirst ? "top" : "bottom"} first.`;
    const content = typed ? this.#form : (this.#shown.element ?? this.#invitation);
    if (this.element.firstChild !== content) this.element.replaceChildren(content, this.#chooser);
  }
}
