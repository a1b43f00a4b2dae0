// What stands beside the board: the screenshot, the text, or the ways to give one.

import { button, html, icon, set } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { t } from "../ui/words.js";
import { colorName } from "../water-sort/color-names.js";
import { openPicture, pictureElement } from "./kept-picture.js";
import { readsTopFirst } from "./text.js";

/** @import { Work } from "./saved.js" */
/** @import { TextEntry } from "./text-entry.js" */

const EXAMPLE = [
  ["red", "light blue", "red", "kiwi"],
  ["kiwi", "red", "light blue", "kiwi"],
  ["?", "?", "kiwi", "red"],
  ["-"],
  ["-"],
];
/** A picture in which no cups were found is shown as tall as this many rows of them. */
const WHOLE_PICTURE_ROWS = 3;

export class InputPanel {
  element = html("div", { class: "source" });

  #chooser = html("input", { type: "file", accept: "image/*", hidden: true });
  #text = html("textarea", {
    rows: 5,
    placeholder: EXAMPLE.map((cup) => cup.map(colorName).join(", ")).join("\n"),
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
  });
  #order = html("p", { class: "note" });
  #signal;
  #row = 0;
  #form;
  #invitation;
  /** @type {{ picture?: string, element?: HTMLElement }} */
  #shown = {};

  /**
   * Takes a picture or text that is pasted or dropped anywhere on the page.
   * @param {TextEntry} entry
   * @param {(file: Blob) => void} takePicture
   * @param {AbortSignal} signal
   */
  constructor(entry, takePicture, signal) {
    this.#signal = signal;
    this.#chooser.addEventListener("change", () => {
      const file = this.#chooser.files?.[0];
      if (file) takePicture(file);
      this.#chooser.value = "";
    });
    this.#text.addEventListener("input", () => entry.type(this.#text.value));
    const flipper = button({ class: "small" }, [icon("flip"), t("text-flip")], () => entry.flip());
    this.#form = html(
      "form",
      {},
      field(t("text-label"), this.#text),
      html("div", {}, this.#order, flipper),
    );
    this.#invitation = html(
      "div",
      { class: "invitation" },
      button({ class: "primary" }, [icon("picture"), t("picture-choose")], () => this.choose()),
      html("p", { class: "note" }, t("picture-drop")),
    );

    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const take = (event, data) => {
      const [file, text] = [data?.files[0], data?.getData("text/plain")];
      // A spreadsheet's cells come with a picture of themselves.
      const isTable = text?.includes("\t");
      if (document.querySelector("dialog[open]")) return;
      if (file && !isTable) takePicture(file);
      else if (text && event.target !== this.#text) entry.paste(text);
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

  /**
   * Where only a part of the picture fits, shows the part with this row of cups.
   * @param {number} row
   * @param {number} rows
   */
  #showRow(row, rows) {
    const { element } = this;
    set(element, { "--picture-rows": rows });
    if (row === this.#row) return;
    this.#row = row;
    const share = row / Math.max(1, rows - 1);
    element.scrollTop = share * (element.scrollHeight - element.clientHeight);
  }

  /** @param {string} picture */
  #thumbnail(picture) {
    const attributes = { class: "thumbnail", "aria-label": t("picture-enlarge") };
    const content = [pictureElement(picture), icon("zoom")];
    return button(attributes, content, () => openPicture(picture, this.#signal));
  }

  /**
   * @param {Work} work
   * @param {number[] | undefined} rows That of each cup, if they were read from the picture.
   * @param {number} cup The one that is being edited.
   */
  show({ picture, typed }, rows, cup) {
    if (picture !== this.#shown.picture) {
      this.#shown = { picture, element: picture ? this.#thumbnail(picture) : undefined };
    }
    if (typed && typed.text !== this.#text.value) this.#text.value = typed.text;
    this.#order.textContent = t(
      typed && readsTopFirst(typed) ? "text-top-first" : "text-bottom-first",
    );
    const content = typed ? this.#form : (this.#shown.element ?? this.#invitation);
    if (this.element.firstChild !== content) this.element.replaceChildren(content, this.#chooser);
    this.#showRow(rows?.[cup] ?? 0, rows ? Math.max(...rows) + 1 : WHOLE_PICTURE_ROWS);
  }
}
