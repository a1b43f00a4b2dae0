// The section and the puzzle live after the `#`, as in `#/jugs?capacities=5,3&target=4`.

/**
 * @typedef {object} Address
 * @property {string} section
 * @property {string} sectionAsWritten
 * @property {string[]} path
 * @property {URLSearchParams} query The parameters that name the puzzle.
 * @property {string} lang The language that it asks for, or "".
 */

/** What newsletters, adverts and social sites add to a link. */
const TRACKING = /^(utm_.*|fbclid|gclid)$/;

/**
 * @param {string} hash
 * @returns {Address}
 */
export function readAddress(hash) {
  const [, route = "", search = ""] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [first = "stall", ...path] = route.toLowerCase().split("/").filter(Boolean);
  const section = first === "water-sort" ? "stall" : first;
  const all = new URLSearchParams(search);
  const query = new URLSearchParams(
    [...all].filter(([name]) => name !== "lang" && !TRACKING.test(name)),
  );
  return { section, sectionAsWritten: first, path, query, lang: all.get("lang") ?? "" };
}

/** A hash or a query without its `lang`. @param {string} text */
export const withoutLanguage = (text) =>
  text.replace(/([?&])lang=[^&]*&?/g, "$1").replace(/[?&]$/, "");

/**
 * Writes a query with its `?`, leaving out blank values.
 * @param {Record<string, string | number | boolean>} values
 */
export function queryText(values) {
  const given = Object.entries(values).map(([name, value]) => [name, String(value).trim()]);
  const query = String(new URLSearchParams(given.filter(([, value]) => value)));
  return query && `?${query.replaceAll("%2C", ",").replaceAll("%2F", "/")}`;
}

/**
 * The named parameters, with "" for those that are absent.
 * @template {string} Name
 * @param {URLSearchParams} query
 * @param {Name[]} names
 */
export function pick(query, names) {
  const entries = names.map((name) => [name, query.get(name) ?? ""]);
  return /** @type {Record<Name, string>} */ (Object.fromEntries(entries));
}
