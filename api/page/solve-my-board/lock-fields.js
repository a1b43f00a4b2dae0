// The fields that set a cup's lock.

import { fieldRow } from "../ui/forms.js";
import { t } from "../ui/words.js";
import { choice, colourChoices, firstColour, numbers } from "./settings.js";

/** @import { Lock } from "../water-sort/rules.js" */
/** @import { Draft } from "./draft.js" */

const MOST_POURS = 255;
const sorts = () => ({
  "": t("lock-by-none"),
  color: t("lock-by-color"),
  completed: t("lock-by-completed"),
  cups: t("lock-by-cups"),
  key: t("lock-by-key"),
  moves: t("lock-by-moves"),
});

/**
 * @param {Draft} draft
 * @param {number} index
 * @param {(lock?: Lock) => void} setLock
 */
export function lockFields(draft, index, setLock) {
  const { cups } = draft;
  const lock = cups[index]?.lock;
  const other = index > 0 ? index - 1 : Math.min(1, cups.length - 1);
  /** @type {Record<string, Lock>} */
  const usual = {
    color: { color: firstColour(draft) },
    completed: { completed: 1 },
    cups: { cups: [other] },
    key: { key: { cup: other, layer: 0 } },
    moves: { moves: 3 },
  };
  const sort = choice(t("lock-field"), Object.keys(lock ?? {})[0] ?? "", sorts(), (one) =>
    setLock(usual[one]),
  );
  const anyCup = numbers(1, cups.length);
  if (!lock) return [sort];
  if ("moves" in lock) {
    const setMoves = (/** @type {string} */ count) => setLock({ moves: Number(count) });
    return [sort, choice(t("lock-field-moves"), lock.moves, numbers(1, MOST_POURS), setMoves)];
  }
  if ("color" in lock) {
    const fields = [
      choice(t("lock-field-color"), lock.color, colourChoices(draft), (color) =>
        setLock({ ...lock, color }),
      ),
      choice(t("lock-field-color-cups"), lock.completed ?? 1, anyCup, (count) =>
        setLock({ ...lock, completed: Number(count) }),
      ),
    ];
    return [sort, fieldRow(...fields)];
  }
  if ("completed" in lock) {
    return [
      sort,
      choice(t("lock-field-count"), lock.completed, anyCup, (count) =>
        setLock({ completed: Number(count) }),
      ),
    ];
  }
  if ("cups" in lock) {
    const [first = other, second] = lock.cups;
    const setCups = (/** @type {(number | undefined)[]} */ both) =>
      setLock({ cups: [...new Set(both)].filter((cup) => cup !== undefined) });
    const fields = [
      choice(t("lock-field-cup"), first + 1, anyCup, (cup) => setCups([Number(cup) - 1, second])),
      choice(
        t("lock-field-other-cup"),
        second === undefined ? 0 : second + 1,
        { 0: t("lock-no-cup"), ...anyCup },
        (cup) => setCups([first, cup === "0" ? undefined : Number(cup) - 1]),
      ),
    ];
    return [sort, fieldRow(...fields)];
  }
  const { cup, layer } = lock.key;
  const fields = [
    choice(t("lock-field-key-cup"), cup + 1, anyCup, (one) =>
      setLock({ key: { cup: Number(one) - 1, layer: 0 } }),
    ),
    choice(t("lock-field-key-layer"), layer + 1, numbers(1, cups[cup]?.capacity ?? 1), (one) =>
      setLock({ key: { cup, layer: Number(one) - 1 } }),
    ),
  ];
  return [sort, fieldRow(...fields)];
}
