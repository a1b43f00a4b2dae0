import { Failure } from "./api.js";
import { Booth } from "./booth.js";
import { isEmbedded } from "./embedding.js";
import { go } from "./history.js";
import { badLink, SETTINGS } from "./link.js";

/** @import { Visit } from "./history.js" */
/** @typedef {(visit: Visit, signal: AbortSignal) => HTMLElement[]} Part */

/** Other sites add parameters of their own before the `#`, but not these. */
const OURS = ["code", "generator", "puzzle", "layout", ...Object.values(SETTINGS).flat()];

/**
 * What to show for an address: its part, or Pip saying what is wrong with it.
 * @param {Part | undefined} part The one that it names.
 * @param {Visit} visit
 * @param {AbortSignal} signal
 */
export function showPart(part, visit, signal) {
  const stray = OURS.find((name) => new URLSearchParams(location.search).has(name));
  try {
    if (stray)
      throw badLink(`\`${stray}\` belongs at its end, as in #/water-sort/daily?code=my-site.`);
    if (!part) throw badLink("After #/ comes stall, water-sort, jugs or hypercups.");
    return part(visit, signal);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const booth = new Booth("morning");
    const press = () => (stray ? location.assign(location.pathname) : go("#/stall"));
    booth.name("No such puzzle", "Check the address");
    booth.say(error.message, "worried", isEmbedded ? [] : [{ label: "Take an order", press }]);
    return [booth.element];
  }
}
