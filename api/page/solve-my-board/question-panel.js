// Asks what a `?` turned out to be, and how many layers of it appeared.

import { html } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { pieceOf } from "../water-sort/phrases.js";
import { ColourPicker } from "./colour-picker.js";

/** @import { Colour } from "./colours.js" */
/** @import { Draft } from "./draft.js" */

export class QuestionPanel {
  element = html("div", { class: "asking" });
  #counts = html("form");
  #picker;

  /**
   * @param {AbortSignal} signal
   * @param {(name: string, count: number, colours: Colour[]) => void} answer The colours have that name.
   */
  constructor(signal, answer) {
    this.#picker = new ColourPicker(signal, (name, { colours }) =>
      answer(name, Number(new FormData(this.#counts).get("count")), colours),
    );
    this.element.append(this.#counts, this.#picker.element);
  }

  /**
   * @param {Draft} draft
   * @param {number} most How many layers may have appeared.
   */
  show(draft, most) {
    const label = t("question-count", { piece: pieceOf(draft.variant) });
    const choices = Array.from({ length: most }, (_, at) => {
      const input = html("input", {
        type: "radio",
        name: "count",
        value: at + 1,
        checked: at === 0,
      });
      return html("label", {}, input, input.value);
    });
    this.#counts.replaceChildren(
      html("div", { role: "radiogroup", "aria-label": label }, label, ...choices),
    );
    this.#counts.hidden = most === 1;
    this.#picker.show(draft, false);
  }

  focus() {
    this.#picker.focus();
  }
}
