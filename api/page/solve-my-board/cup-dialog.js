// What is set for one cup.

import { button, html } from "../ui/dom.js";
import { fieldRow } from "../ui/forms.js";
import { MOST_LAYERS } from "../water-sort/rules.js";
import { MOST_CUPS, UNKNOWN, WHOLE_CUP, withCup, withCupsShifted, withHeight } from "./draft.js";
import { lockFields } from "./lock-fields.js";
import { choice, colourChoices, numbers, openSettings, tick } from "./settings.js";

/** @import { DraftCup } from "./draft.js" */
/** @import { Subject } from "./settings.js" */

const WAYS = { both: "In and out", in: "In only", out: "Out only", shut: "Neither" };

/**
 * @param {Subject} subject
 * @param {number} index
 */
export const openCup = (subject, index) =>
  openSettings(`Cup ${index + 1}`, subject, (change, close) => {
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
      tick(`${at + 1}: ${cup.layers[at]}`, cup.hidden.includes(at), (isHidden) =>
        edit({ hidden: isHidden ? [...cup.hidden, at] : cup.hidden.filter((one) => one !== at) }),
      ),
    );
    const hasRoom = draft.cups.length < MOST_CUPS;
    return [
      fieldRow(
        choice(
          "Layers it holds",
          cup.capacity,
          numbers(Math.min(cup.capacity, Math.max(1, cup.layers.length)), MOST_LAYERS),
          (height) => {
            const { capacity, spare } = withHeight(draft, index, Number(height)).cups[index] ?? cup;
            edit({ capacity, spare });
          },
        ),
        choice("Pours", way, WAYS, (one) =>
          edit({ gives: /both|out/.test(one), receives: /both|in/.test(one) }),
        ),
      ),
      fieldRow(
        choice("Takes only", cup.only ?? "", { "": "No limit", ...colourChoices(draft) }, (only) =>
          edit({ only: only || undefined }),
        ),
        tick("Must end empty", cup.spare, (spare) => edit({ spare })),
      ),
      fieldRow(
        tick("Takes any colour on top of any other", cup.takesAny ?? false, (takesAny) =>
          edit({ takesAny }),
        ),
        tick("Target: the goal is to complete it", cup.isTarget ?? false, (isTarget) =>
          edit({ isTarget }),
        ),
      ),
      ...lockFields(draft, index, (lock) => edit({ lock })),
      known.length > 0
        ? html(
            "fieldset",
            {},
            html("legend", {}, "Layers that the game hides at first"),
            ...hiddenTicks,
          )
        : "",
      html(
        "div",
        { class: "offers" },
        hasRoom ? button({}, ["Add before"], shift(index, "insert")) : "",
        hasRoom ? button({}, ["Add after"], shift(index + 1, "insert")) : "",
        draft.cups.length > 1 ? button({}, ["Remove"], shift(index, "remove")) : "",
      ),
    ];
  });
