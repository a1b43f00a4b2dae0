// Shows the part that the address names.

import { RequestList } from "./common/curl.js";
import { byId, set } from "./common/dom.js";
import { followAddress } from "./common/history.js";
import { ignoreHeldEnter } from "./common/keys.js";
import { showPart } from "./common/parts.js";
import { loadSprites } from "./common/sprites.js";
import { tabStore } from "./common/storage.js";
import { soundSwitches } from "./common/switches.js";
import { HYPERCUPS } from "./hypercups/kind.js";
import { showHypercups } from "./hypercups/part.js";
import { showJugs } from "./jugs/part.js";
import { showStall } from "./stall/part.js";

/** @import { Visit } from "./common/history.js" */

const PARTS = new Map([
  ["stall", showStall],
  ["jugs", showJugs],
  ["hypercups", showHypercups],
]);

const requests = new RequestList(byId("requests"));
let lifetime = new AbortController();

/** @param {Visit} visit */
function show(visit) {
  // Whatever the last part still waits for, an answer or an animation, ends here.
  lifetime.abort();
  lifetime = new AbortController();
  requests.clear();

  byId("part").replaceChildren(...showPart(PARTS.get(visit.part), visit, lifetime.signal));
  updateTabs(visit.part, location.hash || "#/stall");
  if (visit.isLoad) return;
  window.scrollTo(0, 0);
  document.querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * Each other tab leads back to the puzzle that was last open in its part. The current one does not
 * repeat the address, which may name hidden layers.
 * @param {string} current
 * @param {string} hash
 */
function updateTabs(current, hash) {
  if (PARTS.has(current)) tabStore.save(`address/${current}`, hash);
  for (const part of PARTS.keys()) {
    const first = part === "hypercups" ? HYPERCUPS.example : `#/${part}`;
    const href = (part !== current && tabStore.load(`address/${part}`)) || first;
    set(byId(`to-${part}`), { href, "aria-current": part === current && "page" });
  }
}

loadSprites();
ignoreHeldEnter();
byId("switches").append(...soundSwitches());
followAddress(show);
