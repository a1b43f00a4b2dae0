// The service words a refusal for a programmer. A visitor has only the page's forms, or a link.

/** Advice to set a field that no form has, and what a visitor can do instead. */
const ADVICE = new Map([
  [/If it stands for one, name it in `empty`/, "If it stands for one, write - instead"],
  [
    /If that is how tall they are, .*\. If not, leave/,
    "Set each cup's height on the board, and leave",
  ],
  [/(differ in height), give `capacities`/, "$1, set that on the board"],
  [
    /List the empty cups, or count them in `empty_cups`.*/,
    "Add the empty cups. In text, write - for each.",
  ],
  [
    /; (if one|or if it) stands for an empty slot, name it in `empty`/,
    ", and leave empty slots out",
  ],
  [/Check the labels for a typo\./, "Check the colours."],
  [/set `order` to "\w+"/, "press Flip"],
]);

/** The forms' labels, by the API's name for the field. */
const LABELS = new Map([
  ["capacities", "Jug sizes"],
  ["capacity", "Layers a cup"],
  ["flips", "Flips a move"],
  ["max_moves", "Most moves"],
  ["min_moves", "Fewest moves"],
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

/** Renumbers the cups that the service names, except in what it quotes. @param {string} text */
export const countedFromOne = (text) =>
  text.replace(/"[^"]*"|\bcups? \d+(?:(?:, | and | or )\d+\b)*/gi, (part) =>
    part.startsWith('"') ? part : part.replace(/\d+/g, (cup) => String(Number(cup) + 1)),
  );

/** A link's JSON counts cups from 0, as the service does. @param {string} text */
const withCupNote = (text) => (/\bcups? \d/i.test(text) ? `${text} (Cup 0 is your first.)` : text);

/** @param {string} name Such as `target` or `capacities[0]`. */
function labelOf(name) {
  const [, field = "", index] = /^(\w+)(?:\[(\d+)\])?$/.exec(name) ?? [];
  const label = LABELS.get(field);
  if (!label) return name;
  return index ? `Entry ${Number(index) + 1} of “${label}”` : `“${label}”`;
}
