// The service words a refusal for a programmer. A visitor has only the page's forms, or a link.

/** Advice to set a field that no form has, and what a visitor can do instead. */
const ADVICE = new Map([
  [/List the empty cups or set `empty_cups`.*/, "Write - for each empty cup."],
  [
    /; (if one|or if it) stands for an empty slot, name it in `empty`/,
    ", and leave empty slots out",
  ],
  [/"top_first"/, "Top first"],
  [/"bottom_first"/, "Bottom first"],
]);

/** The forms' labels, by the API's name for the field. */
const LABELS = new Map([
  ["capacities", "Jug sizes"],
  ["capacity", "Layers a cup"],
  ["flips", "Flips a move"],
  ["max_moves", "Most moves"],
  ["min_moves", "Fewest moves"],
  ["order", "Each cup is written"],
  ["sides", "Sides"],
  ["target", "Target"],
]);

/** @param {string} detail */
export function inVisitorsWords(detail) {
  let text = detail;
  for (const [advice, instead] of ADVICE) text = text.replace(advice, instead);
  return text.replace(/`([^`]*)`/g, (_, name) => labelOf(name));
}

/** For a link, which has no form to mend it in. @param {string} detail */
export function aboutLink(detail) {
  const text = detail.replace(/`(?:puzzle\.)?([^`]*)`/g, "“$1”");
  return `This link has a mistake, so tell whoever sent it. ${withCupNote(text)}`;
}

/** The service counts cups from 0. @param {string} text */
export const withCupNote = (text) =>
  /\bcups? \d/i.test(text) ? `${text} (Cup 0 is your first.)` : text;

/** @param {string} name Such as `target` or `capacities[0]`. */
function labelOf(name) {
  const [, field = "", index] = /^(\w+)(?:\[(\d+)\])?$/.exec(name) ?? [];
  const label = LABELS.get(field);
  if (!label) return name;
  return index ? `Entry ${Number(index) + 1} of “${label}”` : `“${label}”`;
}
