import { button, html, icon } from "../common/dom.js";
import {
  addressForm,
  choiceField,
  fieldRow,
  formValues,
  keepDraft,
  numberField,
  textField,
} from "../common/forms.js";
import { counted, listed } from "../common/words.js";
import { readAmounts } from "./amounts.js";

/** @typedef {Record<"jugs" | "min_moves" | "max_moves" | "code", string>} Settings */

/**
 * @param {Settings} settings
 * @param {boolean} isFilledByLink
 * @param {(settings: Record<string, string>) => void} printSheet
 */
export function makeForm({ jugs, min_moves, max_moves, code }, isFilledByLink, printSheet) {
  const form = addressForm(
    { title: "Make one for me", route: "#/jugs/make", submit: "Make a puzzle" },
    fieldRow(
      choiceField("Jugs", { name: "jugs", value: jugs }, { 2: "Two", 3: "Three" }),
      numberField("Fewest moves", { name: "min_moves", value: min_moves, placeholder: "Any" }),
      numberField("Most moves", { name: "max_moves", value: max_moves, placeholder: "Any" }),
    ),
    textField("Code (to make it again with the same settings)", {
      name: "code",
      value: code,
      maxlength: 100,
      placeholder: "Any word, or leave it blank",
    }),
  );

  form.append(button({}, [icon("print"), "Print a sheet"], () => printSheet(formValues(form))));
  return keepDraft(form, "make-jugs", isFilledByLink);
}

/**
 * @param {Record<"capacities" | "target", string>} puzzle
 * @param {boolean} isFilledByLink
 */
export function ownForm({ capacities, target }, isFilledByLink) {
  const reading = html("p", { class: "note", role: "status" });
  const form = addressForm(
    { title: "Use my own jugs and target", route: "#/jugs", submit: "Solve it" },
    fieldRow(
      textField("Jug sizes in litres", {
        name: "capacities",
        value: capacities,
        required: true,
        placeholder: "5, 3",
      }),
      textField("Target", { name: "target", value: target, inputmode: "numeric", required: true }),
    ),
    reading,
  );
  keepDraft(form, "own-jugs", isFilledByLink);

  // A comma may part two jugs or mark thousands, so the visitor sees which it was taken for.
  function showReading() {
    const sizes = readAmounts(formValues(form).capacities ?? "");
    const isRead = sizes.length > 0 && sizes.every((size) => typeof size === "number");
    reading.textContent = isRead
      ? `Read as ${counted(sizes.length, "jug")}: ${listed(sizes)}.`
      : "";
  }
  form.addEventListener("input", showReading);
  showReading();
  return form;
}
