// The Daily button and the form that makes a puzzle. An embed has neither.

import { queryText } from "../routing/address.js";
import { go } from "../routing/history.js";
import { tool } from "../ui/dom.js";
import { addressForm, fieldRow, keepDraft, numberField, textField } from "../ui/forms.js";
import { Shell } from "../ui/shell.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Kind } from "./kind.js" */
/** @import { Source } from "./source.js" */

/**
 * @param {Kind<any, any>} kind
 * @param {Source} source
 */
export function shellWithDaily({ name, sky }, { code = "" }) {
  const shell = new Shell(sky);
  shell.leftCorner.append(
    tool("calendar", "Daily", () => go(`#/${name}/daily${queryText({ code })}`)),
  );
  return shell;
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
