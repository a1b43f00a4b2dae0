// Hypercups.

import { openPuzzle } from "../number-puzzles/open.js";
import { makeForm, shellWithDaily } from "../number-puzzles/page-controls.js";
import { sourceAt } from "../number-puzzles/source.js";
import { call } from "../service/api.js";
import { html } from "../ui/dom.js";
import { addressForm, fieldRow, keepDraft, numberField } from "../ui/forms.js";
import { halfWidth, t } from "../ui/words.js";
import { HYPERCUPS } from "./kind.js";
import { verdictCard } from "./verdict.js";

/** @type {import("../routing/sections.js").Section} */
export function showHypercups(visit, signal) {
  const source = sourceAt(HYPERCUPS, visit, signal);
  const { typed } = source;
  const shell = shellWithDaily(HYPERCUPS, source);
  if (typed) {
    shell.name(...HYPERCUPS.sign());
    const query = Object.fromEntries(
      Object.entries(typed).map(([name, text]) => [name, halfWidth(text)]),
    );
    const request = () => call("HypercupsCheck", "hypercups/check", { query, signal });
    shell.ask(signal, request, (check) => {
      shell.stage.append(verdictCard(HYPERCUPS.readFields(typed), check));
      openPuzzle(shell, HYPERCUPS, source, signal);
    });
  } else {
    openPuzzle(shell, HYPERCUPS, source, signal);
  }

  const isLinked = visit.isFromOutside && String(visit.query) !== "";
  const settings = source.settings ? Object.fromEntries(visit.query) : {};
  const forms = [
    ownForm(typed ?? HYPERCUPS.first, isLinked && !!typed),
    makeForm("hypercups", settings, isLinked && !!source.settings),
  ];
  return [shell.element, html("div", { class: "cards" }, ...forms)];
}

/**
 * @param {Record<string, string>} typed
 * @param {boolean} isFilledByLink
 */
function ownForm({ cups, flips, sides, goal }, isFilledByLink) {
  const form = addressForm(
    { title: t("hypercups-own-title"), route: "#/hypercups", submit: t("hypercups-own-submit") },
    html("p", { class: "note" }, t("hypercups-own-note")),
    fieldRow(
      numberField(t("cups-label"), { name: "cups", value: cups, required: true }),
      numberField(t("field-flips"), { name: "flips", value: flips, required: true }),
      numberField(t("field-sides"), { name: "sides", value: sides, min: 2, placeholder: 2 }),
      numberField(t("field-goal"), { name: "goal", value: goal, min: 0, placeholder: 1 }),
    ),
  );
  return keepDraft(form, "hypercups", isFilledByLink);
}
