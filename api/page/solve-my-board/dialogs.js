// What is set for one cup, and for the whole board. Each change takes effect at once.

import { queryText } from "../routing/address.js";
import { openDialog } from "../ui/dialog.js";
import { button, html, refill } from "../ui/dom.js";
import { choiceField, fieldRow } from "../ui/forms.js";
import { shareTool } from "../ui/share.js";
import {
  isBlank,
  MOST_CUPS,
  MOST_LAYERS,
  puzzleOf,
  tidy,
  UNKNOWN,
  WHOLE_CUP,
  withCup,
  withCupsShifted,
} from "./draft.js";
import { textOf } from "./text.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Lock } from "../water-sort/rules.js" */
/** @import { Draft, DraftCup } from "./draft.js" */
/** @typedef {{ draft: () => Draft, change: (draft: Draft) => void, signal: AbortSignal }} Subject */

const WAYS = { both: "In and out", in: "In only", out: "Out only", shut: "Neither" };
const LOCKS = {
  "": "No lock",
  color: "A colour is complete",
  completed: "Enough cups are complete",
  cups: "A certain cup is complete",
  key: "A key is uncovered",
};

/**
 * @param {string} label
 * @param {string | number} value
 * @param {Record<string, string>} choices
 * @param {(value: string) => void} choose
 */
function choice(label, value, choices, choose) {
  const field = choiceField(label, { name: label, value: String(value) }, choices);
  const select = field.querySelector("select");
  select?.setAttribute("data-key", label);
  select?.addEventListener("change", () => choose(select.value));
  return field;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
function tick(label, checked, choose) {
  const box = html("input", { type: "checkbox", checked, "data-key": label });
  box.addEventListener("change", () => choose(box.checked));
  return html("label", { class: "tick" }, box, label);
}

/**
 * @param {number} least
 * @param {number} most
 */
const numbers = (least, most) =>
  Object.fromEntries(
    Array.from({ length: most - least + 1 }, (_, at) => [least + at, `${least + at}`]),
  );

/**
 * A dialog whose fields are made anew after each change, since one choice may call for another.
 * @param {string} title
 * @param {Subject} subject
 * @param {(change: Subject["change"], close: () => void) => Child[]} fields
 */
function openSettings(title, { change, signal }, fields) {
  const body = html("div", { class: "cards" });
  const dialog = openDialog({ title, kind: "settings", signal }, body);
  const close = () => dialog.close();
  function show() {
    const changeAndShow = (/** @type {Draft} */ draft) => {
      change(draft);
      if (dialog.open) show();
    };
    refill(body, [...fields(changeAndShow, close), button({ class: "primary" }, ["Done"], close)]);
  }
  show();
  return dialog;
}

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
    const colours = Object.fromEntries(draft.colours.map(({ name }) => [name, name]));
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
          numbers(Math.max(1, cup.layers.length), MOST_LAYERS),
          (height) => edit({ capacity: Number(height), spare: cup.spare && cup.capacity > 1 }),
        ),
        choice("Pours", way, WAYS, (one) =>
          edit({ gives: /both|out/.test(one), receives: /both|in/.test(one) }),
        ),
      ),
      fieldRow(
        choice("Takes", cup.only ?? "", { "": "Any colour", ...colours }, (only) =>
          edit({ only: only || undefined }),
        ),
        tick("Must end empty", cup.spare, (spare) => edit({ spare })),
      ),
      ...lockFields(draft, index, colours, (lock) => edit({ lock })),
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

/**
 * @param {Draft} draft
 * @param {number} index
 * @param {Record<string, string>} colours
 * @param {(lock?: Lock) => void} setLock
 */
function lockFields({ cups }, index, colours, setLock) {
  const lock = cups[index]?.lock;
  const other = index > 0 ? index - 1 : Math.min(1, cups.length - 1);
  /** @type {Record<string, Lock>} */
  const usual = {
    color: { color: Object.keys(colours)[0] ?? "" },
    completed: { completed: 1 },
    cups: { cups: [other] },
    key: { key: { cup: other, layer: 0 } },
  };
  const sort = choice("Locked until", Object.keys(lock ?? {})[0] ?? "", LOCKS, (one) =>
    setLock(usual[one]),
  );
  const anyCup = numbers(1, cups.length);
  if (!lock) return [sort];
  if ("color" in lock)
    return [sort, choice("That colour", lock.color, colours, (color) => setLock({ color }))];
  if ("completed" in lock) {
    return [
      sort,
      choice("How many", lock.completed, anyCup, (count) => setLock({ completed: Number(count) })),
    ];
  }
  if ("cups" in lock) {
    const [first = other, second] = lock.cups;
    const setCups = (/** @type {(number | undefined)[]} */ both) =>
      setLock({ cups: [...new Set(both)].filter((cup) => cup !== undefined) });
    const fields = [
      choice("That cup", first + 1, anyCup, (cup) => setCups([Number(cup) - 1, second])),
      choice(
        "Or this one",
        second === undefined ? 0 : second + 1,
        { 0: "None", ...anyCup },
        (cup) => setCups([first, cup === "0" ? undefined : Number(cup) - 1]),
      ),
    ];
    return [sort, fieldRow(...fields)];
  }
  const { cup, layer } = lock.key;
  const fields = [
    choice("The key’s cup", cup + 1, anyCup, (one) =>
      setLock({ key: { cup: Number(one) - 1, layer: 0 } }),
    ),
    choice("Its layer, from the bottom", layer + 1, numbers(1, cups[cup]?.capacity ?? 1), (one) =>
      setLock({ key: { cup, layer: Number(one) - 1 } }),
    ),
  ];
  return [sort, fieldRow(...fields)];
}

/**
 * @param {Subject} subject
 * @param {() => void} clear
 */
export const openSetup = (subject, clear) =>
  openSettings("Set up", subject, (change, close) => {
    const draft = subject.draft();
    const { cups, variant } = draft;
    const edit = (/** @type {Partial<Draft["variant"]>} */ part) =>
      change({ ...draft, variant: { ...variant, ...part } });
    const { capacity = 0, special_cups } = puzzleOf(draft);
    const least = Math.max(2, ...cups.map((cup) => cup.layers.length));
    const heights = { ...(capacity ? {} : { 0: "They differ" }), ...numbers(least, MOST_LAYERS) };
    const rules = variant.movesBalls ? "ball" : "";
    const hash = `#/stall/solve${queryText({ layout: textOf(draft, false, "/"), rules, capacity: capacity ?? 0 })}`;
    const share = shareTool(() => ({ text: "How would you sort this?", hash }), subject.signal);
    const startAgain = () => {
      close();
      clear();
    };
    const fitsLink =
      capacity &&
      !special_cups &&
      !variant.revealsRuns &&
      !variant.sealsFullCups &&
      !isBlank(draft);
    return [
      fieldRow(
        choice("The game has", rules, { "": "Water", ball: "Balls" }, (one) =>
          edit({ movesBalls: one === "ball" }),
        ),
        choice("Layers a cup", capacity ?? 0, heights, (height) =>
          change({
            ...draft,
            cups: cups.map((cup) => tidy({ ...cup, capacity: Number(height) || cup.capacity })),
          }),
        ),
      ),
      tick("Hidden layers of one colour appear together", variant.revealsRuns, (revealsRuns) =>
        edit({ revealsRuns }),
      ),
      tick(
        "A complete cup is sealed, even if its colour fills others too",
        variant.sealsFullCups,
        (sealsFullCups) => edit({ sealsFullCups }),
      ),
      html("p", { class: "note" }, "For locks and other special cups, tap a cup’s number."),
      html(
        "div",
        { class: "offers" },
        button({}, ["Clear the board"], startAgain),
        fitsLink ? share : "",
      ),
    ];
  });
