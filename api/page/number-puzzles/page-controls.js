// The Daily button and the form that makes a puzzle. An embed has neither.

import { queryText } from "../routing/address.js";
import { go } from "../routing/history.js";
import { tool } from "../ui/dom.js";
import { addressForm, fieldRow, keepDraft, numberField, textField } from "../ui/forms.js";
import { Shell } from "../ui/shell.js";
import { t } from "../ui/words.js";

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
    tool("calendar", t("tool-daily"), () => go(`#/${name}/daily${queryText({ code })}`)),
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
    { title: t("make-title"), route: `#/${name}/make`, submit: t("make-submit") },
    ownFields.length > 0 ? fieldRow(...ownFields) : "",
    fieldRow(
      numberField(t("field-min-moves"), {
        name: "min_moves",
        value: min_moves,
        placeholder: t("field-any"),
      }),
      numberField(t("field-max-moves"), {
        name: "max_moves",
        value: max_moves,
        placeholder: t("field-any"),
      }),
    ),
    textField(t("field-code"), {
      name: "code",
      value: code,
      maxlength: 100,
      placeholder: t("field-code-example"),
    }),
  );
  return keepDraft(form, `make-${name}`, isFilledByLink);
}
