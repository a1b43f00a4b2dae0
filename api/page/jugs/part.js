// Water jugs.

import { boothWithDaily, makeForm } from "../classroom/part.js";
import { openPuzzle } from "../classroom/scene.js";
import { sourceAt } from "../classroom/source.js";
import { html } from "../common/dom.js";
import {
  addressForm,
  choiceField,
  fieldRow,
  formValues,
  keepDraft,
  textField,
} from "../common/forms.js";
import { counted, listed } from "../common/words.js";
import { readAmounts } from "./amounts.js";
import { JUGS } from "./kind.js";
import { unitNamed } from "./rules.js";

const DEFAULT_SETTINGS = { jugs: "2", min_moves: "4", max_moves: "8" };
/** The default is left out of an address. */
const UNITS = {
  "": "litres",
  millilitre: "millilitres",
  gallon: "gallons",
  quart: "quarts",
  pint: "pints",
  cup: "cups",
};

/** @type {import("../common/parts.js").Part} */
export function showJugs(visit, signal) {
  const source = sourceAt(JUGS, visit);
  const booth = boothWithDaily(JUGS, source);
  openPuzzle(booth, JUGS, source, signal);

  const isLinked = visit.isFromOutside && String(visit.query) !== "";
  /** @type {Record<string, string>} */
  const settings = source.settings ? Object.fromEntries(visit.query) : DEFAULT_SETTINGS;
  const count = choiceField(
    "Jugs",
    { name: "jugs", value: settings.jugs ?? "" },
    { 2: "Two", 3: "Three" },
  );
  const forms = [
    makeForm("jugs", settings, isLinked && !!source.settings, count),
    ownForm(source.typed ?? JUGS.first, isLinked && !!source.typed),
  ];
  return [booth.element, html("div", { class: "cards" }, ...forms)];
}

/**
 * @param {Record<string, string>} typed
 * @param {boolean} isFilledByLink
 */
function ownForm({ capacities, target, unit }, isFilledByLink) {
  const reading = html("p", { class: "note", role: "status" });
  const form = addressForm(
    { title: "Use my own jugs and target", route: "#/jugs", submit: "Solve it" },
    fieldRow(
      textField("Jug sizes", {
        name: "capacities",
        value: capacities,
        required: true,
        placeholder: "5, 3",
      }),
      textField("Target", { name: "target", value: target, inputmode: "numeric", required: true }),
      choiceField("Unit", { name: "unit", value: unitNamed(unit) }, UNITS),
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
