// Water jugs.

import { openPuzzle } from "../number-puzzles/open.js";
import { makeForm, shellWithDaily } from "../number-puzzles/page-controls.js";
import { sourceAt } from "../number-puzzles/source.js";
import { html } from "../ui/dom.js";
import {
  addressForm,
  choiceField,
  fieldRow,
  formValues,
  keepDraft,
  textField,
} from "../ui/forms.js";
import { t } from "../ui/words.js";
import { plainAmounts, readAmounts, unitsIn } from "./amounts.js";
import { JUGS } from "./kind.js";
import { unitNamed } from "./rules.js";

const DEFAULT_SETTINGS = { jugs: "2", min_moves: "4", max_moves: "8" };
/** The default is left out of an address. */
const UNITS = ["", "millilitre", "gallon", "quart", "pint", "cup"];

/** @type {import("../routing/sections.js").Section} */
export function showJugs(visit, signal) {
  const source = sourceAt(JUGS, visit, signal);
  const shell = shellWithDaily(JUGS, source);
  openPuzzle(shell, JUGS, source, signal);

  const isLinked = visit.isFromOutside && String(visit.query) !== "";
  /** @type {Record<string, string>} */
  const settings = source.settings ? Object.fromEntries(visit.query) : DEFAULT_SETTINGS;
  const count = choiceField(
    t("jugs-label"),
    { name: "jugs", value: settings.jugs ?? "" },
    { 2: t("jugs-two"), 3: t("jugs-three") },
  );
  const make = makeForm(
    "jugs",
    settings,
    isLinked && !!source.settings,
    count,
    unitField(settings),
  );
  const own = ownForm(source.typed ?? JUGS.first, isLinked && !!source.typed);
  if (source.settings) shareUnit(make, own);
  else shareUnit(own, make);
  return [shell.element, html("div", { class: "cards" }, make, own)];
}

/** @param {{ unit?: string }} values */
function unitField({ unit }) {
  const names = UNITS.map((value) => [value, t("jugs-unit", { unit: unitNamed(value) })]);
  return choiceField(
    t("field-unit"),
    { name: "unit", value: unitNamed(unit) },
    Object.fromEntries(names),
  );
}

/**
 * A unit chosen in either form holds for both, starting with that of the first.
 * @param {HTMLFormElement} first
 * @param {HTMLFormElement} second
 */
function shareUnit(first, second) {
  /** @type {(from: HTMLFormElement, to: HTMLFormElement) => void} */
  const copy = (from, to) => {
    if (to.unit.value === from.unit.value) return;
    to.unit.value = from.unit.value;
    to.dispatchEvent(new Event("input"));
  };
  copy(first, second);
  first.addEventListener("input", () => copy(first, second));
  second.addEventListener("input", () => copy(second, first));
}

/**
 * @param {Record<string, string>} typed
 * @param {boolean} isFilledByLink
 */
function ownForm({ capacities, target, unit }, isFilledByLink) {
  /** @param {Record<string, string>} typed */
  const rewrite = ({ capacities = "", target = "", unit = "" }) => ({
    capacities: plainAmounts(capacities),
    target: plainAmounts(target),
    unit,
  });
  const reading = html("p", { class: "note", role: "status" });
  const form = addressForm(
    { title: t("jugs-own-title"), route: "#/jugs", submit: t("jugs-own-submit"), rewrite },
    fieldRow(
      textField(t("field-capacities"), {
        name: "capacities",
        value: capacities,
        required: true,
        placeholder: "5, 3",
      }),
      textField(t("field-target"), {
        name: "target",
        value: target,
        inputmode: "numeric",
        required: true,
      }),
      unitField({ unit }),
    ),
    reading,
  );
  // The list follows a unit that is typed, so that the two never disagree unnoticed.
  function chooseTypedUnit() {
    const { capacities, target } = formValues(form);
    const [typed] = unitsIn(`${capacities} ${target}`);
    if (typed) form.unit.value = UNITS.includes(typed) ? typed : "";
  }
  chooseTypedUnit();
  form.addEventListener("input", chooseTypedUnit);
  keepDraft(form, "own-jugs", isFilledByLink);

  // A comma may part two jugs or mark thousands, so the visitor sees which it was taken for.
  function showReading() {
    const sizes = readAmounts(formValues(form).capacities ?? "");
    const isRead = sizes.length > 0 && sizes.every((size) => typeof size === "number");
    reading.textContent = isRead ? t("jugs-read-as", { count: sizes.length, sizes }) : "";
  }
  form.addEventListener("input", showReading);
  showReading();
  return form;
}
