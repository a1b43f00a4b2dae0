// Fields, and forms whose values go into the address.

import { queryText } from "../routing/address.js";
import { go } from "../routing/history.js";
import { tabStore } from "../storage/stores.js";
import { html } from "./dom.js";
import { halfWidth } from "./words.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => html("label", {}, html("span", {}, label), control);

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export const textField = (label, attributes) =>
  field(label, html("input", { autocomplete: "off", autocapitalize: "off", ...attributes }));

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export const numberField = (label, attributes) =>
  textField(label, { type: "number", inputmode: "numeric", min: 1, ...attributes });

/**
 * @param {string} label
 * @param {{ name: string, value: string }} chosen
 * @param {Record<string, string>} choices Labels by value. The first is the default.
 */
export function choiceField(label, { name, value }, choices) {
  const options = Object.entries(choices).map(([choice, text]) =>
    html("option", { value: choice, selected: choice === value }, text),
  );
  return field(label, html("select", { name }, ...options));
}

/** @param {Child[]} fields */
export const fieldRow = (...fields) => html("div", { class: "fields" }, ...fields);

/**
 * A form that puts its fields into the address, from where the section reads them.
 * @param {object} options
 * @param {string} options.title
 * @param {string} options.route
 * @param {string} options.submit
 * @param {(typed: Record<string, string>) => Record<string, string>} [options.rewrite] Gives the
 *   values as the address has them.
 * @param {Child[]} fields
 */
export function addressForm({ title, route, submit, rewrite = (typed) => typed }, ...fields) {
  const form = html("form", { class: "card", "aria-label": title }, html("h2", {}, title));
  form.append(...fields, html("button", { class: "primary" }, submit));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go(route + queryText(rewrite(formValues(form))));
  });
  return form;
}

/**
 * Keeps what is typed in a form for as long as the tab is open, whatever is shown meanwhile.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {boolean} isFilledByLink Whether its present values replace what was typed before.
 */
export function keepDraft(form, name, isFilledByLink) {
  const key = `form/${name}`;
  const draft = isFilledByLink ? {} : tabStore.loadFields(key);
  for (const control of form.querySelectorAll("input, select")) {
    const value = draft[control.getAttribute("name") ?? ""];
    if (typeof value === "string") Object.assign(control, { value });
  }
  const save = () => tabStore.save(key, JSON.stringify(formValues(form)));
  form.addEventListener("input", save);
  save();
  return form;
}

/** @param {HTMLFormElement} form */
export const formValues = (form) =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/**
 * Typed text as a JSON value. Other text than a number is sent as it is, so that the service says
 * what is wrong.
 * @param {string} text
 */
export const numberOrText = (text) =>
  /^\s*-?\d{1,15}(\.\d+)?\s*$/.test(halfWidth(text)) ? Number(halfWidth(text)) : text;
