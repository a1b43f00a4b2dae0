// The teacher's choices. With the job they decide a sheet's puzzles, so they are kept: a key that
// was not printed with the sheet can then be printed later.

import { formValues } from "../common/forms.js";
import { drawCode } from "../common/link.js";
import { browserStore } from "../common/storage.js";

/** @import { PrintJob } from "../common/print-tool.js" */

/**
 * Fills the form as it was last left for this job, and saves each change.
 * @param {HTMLFormElement} form
 * @param {PrintJob} job
 */
export function keepChoices(form, job) {
  const key = `sheet/${JSON.stringify(job)}`;
  // The history's copy outlasts a reload even where storage is forbidden.
  const saved = history.state.choices ?? browserStore.loadFields(key);
  if (typeof saved.code === "string") {
    for (const input of form.querySelectorAll("input")) {
      if (input.type === "checkbox") input.checked = input.name in saved;
      else input.value = String(saved[input.name] ?? "");
    }
  }
  form.code.value ||= job.settings?.code ?? drawCode();

  function save() {
    const choices = formValues(form);
    history.replaceState({ job, choices }, "");
    browserStore.save(key, JSON.stringify(choices));
  }
  form.addEventListener("input", save);
  save();
}
