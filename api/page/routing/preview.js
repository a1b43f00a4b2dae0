// A chat's crawler is not sent what follows the `#`. So a shared link repeats its address in the
// query, from which the service names that puzzle's card: see api/src/site/home.rs.

import { queryText } from "./address.js";

/** A longer address gets no card of its own, so that its link stays within what servers take. */
const LONGEST_QUERY = 4000;
const NAMES = ["card", "stars", "card_lang"];

/**
 * What goes before the `#` of a shared link.
 * @param {string} hash
 * @param {number} [stars] The sharer's, if they have any.
 */
export function previewQuery(hash, stars) {
  const { lang } = document.documentElement;
  const values = { card: hash.slice(2), stars: stars || "", card_lang: lang === "en" ? "" : lang };
  const query = queryText(values);
  return query.length <= LONGEST_QUERY ? query : "";
}

/**
 * Takes that out of the address bar, where it would go on naming the first puzzle. Some sites pass
 * a link on without its `#`, which is then put back.
 */
export function dropPreviewQuery() {
  const url = new URL(location.href);
  const card = url.searchParams.get("card");
  if (card === null) return;
  for (const name of NAMES) url.searchParams.delete(name);
  url.hash ||= `#/${card}`;
  history.replaceState(history.state, "", url);
}
