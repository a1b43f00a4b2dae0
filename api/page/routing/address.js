// The section and the puzzle live after the `#`, as in `#/jugs?capacities=5,3&target=4`.

/**
 * @typedef {object} Address
 * @property {string} section
 * @property {string} sectionAsWritten
 * @property {string[]} path
 * @property {URLSearchParams} query
 */

/**
 * @param {string} hash
 * @returns {Address}
 */
export function readAddress(hash) {
  const [, route = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [first = "stall", ...path] = route.toLowerCase().split("/").filter(Boolean);
  const section = first === "water-sort" ? "stall" : first;
  return { section, sectionAsWritten: first, path, query: new URLSearchParams(query) };
}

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
