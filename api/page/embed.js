// One puzzle with nothing around it, for a frame on another site. See docs/sites.md.

import { soundSwitches } from "./audio/switches.js";
import { WantedHeight } from "./embed/height.js";
import { followAddress } from "./routing/history.js";
import { showSection } from "./routing/sections.js";
import { byId } from "./ui/dom.js";
import { ignoreHeldEnter } from "./ui/keys.js";
import { followLanguage, translate } from "./ui/language.js";
import { Latest } from "./ui/latest.js";
import { Shell } from "./ui/shell.js";
import { loadSprites } from "./ui/sprites.js";

/** @import { Kind } from "./number-puzzles/kind.js" */
/** @import { Section } from "./routing/sections.js" */

/** @param {string} sky */
function shellWithSound(sky) {
  const shell = new Shell(sky);
  shell.leftCorner.append(...soundSwitches().slice(0, 1));
  translate(shell.leftCorner);
  return shell;
}

/** @returns {Promise<Section>} */
async function loadStall() {
  const { chooseOrder, startOrder } = await import("./stall/open-order.js");
  return (visit, signal) => {
    // A board that the page would solve is here a board to play.
    const order = chooseOrder(
      visit.path[0] === "solve" ? { ...visit, path: ["custom"] } : visit,
      signal,
    );
    const shell = shellWithSound(order.sky);
    startOrder(shell, order, signal);
    return [shell.element];
  };
}

/**
 * @param {Promise<Kind<any, any>>} loading
 * @returns {Promise<Section>}
 */
async function loadNumberPuzzle(loading) {
  const [kind, { openPuzzle }, { sourceAt }] = await Promise.all([
    loading,
    import("./number-puzzles/open.js"),
    import("./number-puzzles/source.js"),
  ]);
  return (visit, signal) => {
    const shell = shellWithSound(kind.sky);
    openPuzzle(shell, kind, sourceAt(kind, visit, signal), signal);
    return [shell.element];
  };
}

/** A site's readers fetch only the kind that it shows. */
const LOADERS = new Map([
  ["stall", loadStall],
  ["jugs", () => loadNumberPuzzle(import("./jugs/kind.js").then(({ JUGS }) => JUGS))],
  [
    "hypercups",
    () => loadNumberPuzzle(import("./hypercups/kind.js").then(({ HYPERCUPS }) => HYPERCUPS)),
  ],
]);

const main = byId("section");
const height = new WantedHeight(main);
const visits = new Latest(new AbortController().signal);
loadSprites();
ignoreHeldEnter();
followAddress(async (visit) => {
  const signal = visits.next();
  const [section] = await Promise.all([LOADERS.get(visit.section)?.(), followLanguage()]);
  if (signal.aborted) return;
  main.replaceChildren(...showSection(section, visit, signal));
  height.startAfresh();
});
