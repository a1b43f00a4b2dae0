// What the page puts around jugs and hypercups.

import { queryText } from "../common/address.js";
import { Booth } from "../common/booth.js";
import { tool } from "../common/dom.js";
import { addressForm, fieldRow, keepDraft, numberField, textField } from "../common/forms.js";
import { go } from "../common/history.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Kind, Source } from "./source.js" */

/**
 * @param {Kind<any, any>} kind
 * @param {Source} source
 */
export function boothWithDaily({ name, sky }, { code = "" }) {
  const booth = new Booth(sky);
  booth.corner.append(tool("calendar", "Daily", () => go(`#/${name}/daily${queryText({ code })}`)));
  return booth;
}

/**
 * @param {string} name Of the kind.
 * @param {Record<string, string>} settings
 * @param {boolean} isFilledByLink
 * @param {Child[]} ownFields
 */
export function makeForm(name, { min_moves, max_moves, code }, isFilledByLink, ...ownFields) {
  const form = addressForm(
    { title: "Make one for me", route: `#/${name}/make`, submit: "Make a puzzle" },
    ownFields.length > 0 ? fieldRow(...ownFields) : "",
    fieldRow(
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
  return keepDraft(form, `make-${name}`, isFilledByLink);
}
