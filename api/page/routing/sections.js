import { isEmbedded } from "../embed/messages.js";
import { badLink, Failure } from "../service/failures.js";
import { Shell } from "../ui/shell.js";
import { t } from "../ui/words.js";
import { go } from "./history.js";
import { DAILY_SETTINGS, SETTINGS } from "./parameters.js";

/** @import { Visit } from "./history.js" */
/** @typedef {(visit: Visit, signal: AbortSignal) => HTMLElement[]} Section */

/**
 * The page's own parameters. One of them before the `#` is misplaced; any other is ignored
 * there.
 */
const OURS = [...DAILY_SETTINGS, "puzzle", "layout", ...Object.values(SETTINGS).flat()];

/**
 * What to show for an address: its section, or Pip saying what is wrong with it.
 * @param {Section | undefined} section The one that it names.
 * @param {Visit} visit
 * @param {AbortSignal} signal
 */
export function showSection(section, visit, signal) {
  const stray = OURS.find((name) => new URLSearchParams(location.search).has(name));
  try {
    if (stray) throw badLink(t("link-before-hash", { name: stray }));
    if (!section) throw badLink(t("link-no-section"));
    return section(visit, signal);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const shell = new Shell("morning");
    const press = () => (stray ? location.assign(location.pathname) : go("#/stall"));
    shell.name(t("no-such-puzzle"), t("check-the-address"));
    shell.say(error.message, "worried", isEmbedded ? [] : [{ label: t("take-an-order"), press }]);
    return [shell.element];
  }
}
