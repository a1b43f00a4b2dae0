// What is set for one cup.

import { button, html } from "../ui/dom.js";
import { fieldRow } from "../ui/forms.js";
import { t } from "../ui/words.js";
import { colorName } from "../water-sort/color-names.js";
import { MOST_LAYERS } from "../water-sort/rules.js";
import { MOST_CUPS, UNKNOWN, WHOLE_CUP, withCup, withCupsShifted, withHeight } from "./draft.js";
import { lockFields } from "./lock-fields.js";
import { choice, colourChoices, numbers, openSettings, tick } from "./settings.js";

/** @import { DraftCup } from "./draft.js" */
/** @import { Subject } from "./settings.js" */

const ways = () => ({
  both: t("cup-way-both"),
  in: t("cup-way-in"),
  out: t("cup-way-out"),
  shut: t("cup-way-shut"),
});

/**
 * @param {Subject} subject
 * @param {number} index
 */
export const openCup = (subject, index) =>
  openSettings(t("cup-name", { cup: index + 1 }), subject, (change, close) => {
    const draft = subject.draft();
    const cup = draft.cups[index];
    if (!cup) return [];
    const doubts = cup.doubts.filter((at) => at !== WHOLE_CUP);
    const edit = (/** @type {Partial<DraftCup>} */ part) =>
      change(withCup(draft, index, () => ({ ...part, doubts })));
    const shift = (/** @type {number} */ at, /** @type {"remove" | "insert"} */ action) => () => {
      close();
      change(
        withCupsShifted(
          withCup(draft, index, () => ({ doubts })),
          at,
          action,
        ),
      );
    };
    const way = cup.gives ? (cup.receives ? "both" : "out") : cup.receives ? "in" : "shut";
    const known = [...cup.layers.keys()].filter(
      (at) => at < cup.layers.length - 1 && cup.layers[at] !== UNKNOWN,
    );
    const hiddenTicks = known.map((at) =>
      tick(`${at + 1}: ${colorName(cup.layers[at] ?? "")}`, cup.hidden.includes(at), (isHidden) =>
        edit({ hidden: isHidden ? [...cup.hidden, at] : cup.hidden.filter((one) => one !== at) }),
      ),
    );
    const hasRoom = draft.cups.length < MOST_CUPS;
    return [
      fieldRow(
        choice(
          t("cup-capacity"),
          cup.capacity,
          numbers(Math.min(cup.capacity, Math.max(1, cup.layers.length)), MOST_LAYERS),
          (height) => {
            const { capacity, spare } = withHeight(draft, index, Number(height)).cups[index] ?? cup;
            edit({ capacity, spare });
          },
        ),
        choice(t("cup-ways"), way, ways(), (one) =>
          edit({ gives: /both|out/.test(one), receives: /both|in/.test(one) }),
        ),
      ),
      fieldRow(
        choice(
          t("cup-takes-only"),
          cup.only ?? "",
          { "": t("cup-no-limit"), ...colourChoices(draft) },
          (only) => edit({ only: only || undefined }),
        ),
        tick(t("cup-spare"), cup.spare, (spare) => edit({ spare })),
      ),
      fieldRow(
        tick(t("cup-takes-any"), cup.takesAny ?? false, (takesAny) => edit({ takesAny })),
        tick(t("cup-target"), cup.isTarget ?? false, (isTarget) => edit({ isTarget })),
      ),
      ...lockFields(draft, index, (lock) => edit({ lock })),
      known.length > 0
        ? html("fieldset", {}, html("legend", {}, t("cup-hidden-layers")), ...hiddenTicks)
        : "",
      html(
        "div",
        { class: "offers" },
        hasRoom ? button({}, [t("cup-add-before")], shift(index, "insert")) : "",
        hasRoom ? button({}, [t("cup-add-after")], shift(index + 1, "insert")) : "",
        draft.cups.length > 1 ? button({}, [t("cup-remove")], shift(index, "remove")) : "",
      ),
    ];
  });
