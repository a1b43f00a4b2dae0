// Hypercups.

import { boothWithDaily, makeForm } from "../classroom/part.js";
import { openPuzzle } from "../classroom/scene.js";
import { sourceAt } from "../classroom/source.js";
import { call } from "../common/api.js";
import { html } from "../common/dom.js";
import { addressForm, fieldRow, keepDraft, numberField } from "../common/forms.js";
import { HYPERCUPS } from "./kind.js";
import { verdictCard } from "./verdict.js";

/** @type {import("../common/parts.js").Part} */
export function showHypercups(visit, signal) {
  const source = sourceAt(HYPERCUPS, visit);
  const { typed } = source;
  const booth = boothWithDaily(HYPERCUPS, source);
  if (typed) {
    booth.name(...HYPERCUPS.sign);
    const request = () => call("HypercupsCheck", "hypercups/check", { query: typed, signal });
    booth.ask(signal, request, (check) => {
      booth.stage.append(verdictCard(HYPERCUPS.readFields(typed), check));
      openPuzzle(booth, HYPERCUPS, source, signal);
    });
  } else {
    openPuzzle(booth, HYPERCUPS, source, signal);
  }

  const isLinked = visit.isFromOutside && String(visit.query) !== "";
  const settings = source.settings ? Object.fromEntries(visit.query) : {};
  const forms = [
    ownForm(typed ?? HYPERCUPS.first, isLinked && !!typed),
    makeForm("hypercups", settings, isLinked && !!source.settings),
  ];
  return [booth.element, html("div", { class: "cards" }, ...forms)];
}

/**
 * @param {Record<string, string>} typed
 * @param {boolean} isFilledByLink
 */
function ownForm({ cups, flips, sides }, isFilledByLink) {
  const form = addressForm(
    { title: "Choose your cups", route: "#/hypercups", submit: "Can it be done?" },
    html(
      "p",
      { class: "note" },
      "A move turns some cups on by one side. An ordinary cup has two sides: up and down.",
    ),
    fieldRow(
      numberField("Cups", { name: "cups", value: cups, required: true }),
      numberField("Flips a move", { name: "flips", value: flips, required: true }),
      numberField("Sides", { name: "sides", value: sides, min: 2, placeholder: 2 }),
    ),
  );
  return keepDraft(form, "hypercups", isFilledByLink);
}
