// One puzzle with nothing around it, for a frame on another site. See docs/sites.md.

import { Booth } from "./common/booth.js";
import { byId } from "./common/dom.js";
import { WantedHeight } from "./common/height.js";
import { followAddress } from "./common/history.js";
import { ignoreHeldEnter } from "./common/keys.js";
import { Latest } from "./common/motion.js";
import { showPart } from "./common/parts.js";
import { loadSprites } from "./common/sprites.js";
import { soundSwitches } from "./common/switches.js";

/** @import { Kind } from "./classroom/source.js" */
/** @import { Part } from "./common/parts.js" */

/** @param {string} sky */
function boothWithSound(sky) {
  const booth = new Booth(sky);
  booth.corner.append(...soundSwitches().slice(0, 1));
  return booth;
}

/** @returns {Promise<Part>} */
async function loadStall() {
  const { chooseOrder, startOrder } = await import("./stall/serve.js");
  return (visit, signal) => {
    // A board that the page would solve is here a board to play.
    const order = chooseOrder(visit.path[0] === "solve" ? { ...visit, path: ["custom"] } : visit);
    const booth = boothWithSound(order.sky);
    startOrder(booth, order, signal);
    return [booth.element];
  };
}

/**
 * @param {Promise<Kind<any, any>>} loading
 * @returns {Promise<Part>}
 */
async function loadClassroom(loading) {
  const [kind, { openPuzzle }, { sourceAt }] = await Promise.all([
    loading,
    import("./classroom/scene.js"),
    import("./classroom/source.js"),
  ]);
  return (visit, signal) => {
    const booth = boothWithSound(kind.sky);
    openPuzzle(booth, kind, sourceAt(kind, visit), signal);
    return [booth.element];
  };
}

/** A site's readers fetch only the kind that it shows. */
const LOADERS = new Map([
  ["stall", loadStall],
  ["jugs", () => loadClassroom(import("./jugs/kind.js").then(({ JUGS }) => JUGS))],
  [
    "hypercups",
    () => loadClassroom(import("./hypercups/kind.js").then(({ HYPERCUPS }) => HYPERCUPS)),
  ],
]);

const main = byId("part");
const height = new WantedHeight(main);
const visits = new Latest(new AbortController().signal);
loadSprites();
ignoreHeldEnter();
followAddress(async (visit) => {
  const signal = visits.next();
  const part = await LOADERS.get(visit.part)?.();
  if (signal.aborted) return;
  main.replaceChildren(...showPart(part, visit, signal));
  height.startAfresh();
});
