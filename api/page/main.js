// Shows the section that the address names.

import { soundSwitches } from "./audio/switches.js";
import { HYPERCUPS } from "./hypercups/kind.js";
import { showHypercups } from "./hypercups/section.js";
import { showJugs } from "./jugs/section.js";
import { followAddress } from "./routing/history.js";
import { showSection } from "./routing/sections.js";
import { RequestList } from "./service/request-list.js";
import { ADDRESS as SOLVE_ADDRESS } from "./solve-my-board/link.js";
import { showSolveMyBoard } from "./solve-my-board/open.js";
import { showStall } from "./stall/section.js";
import { tabStore } from "./storage/stores.js";
import { byId, set } from "./ui/dom.js";
import { ignoreHeldEnter } from "./ui/keys.js";
import { loadSprites } from "./ui/sprites.js";

/** @import { Visit } from "./routing/history.js" */

const SECTIONS = new Map([
  ["stall", showStall],
  ["solve", showSolveMyBoard],
  ["jugs", showJugs],
  ["hypercups", showHypercups],
]);

/** Where a tab leads at first, if that is not its section's name. */
const FIRST_ADDRESSES = new Map([
  ["solve", SOLVE_ADDRESS],
  ["hypercups", HYPERCUPS.example],
]);

const requests = new RequestList(byId("requests"));
let lifetime = new AbortController();

/** @param {Visit} visit */
function show(visit) {
  // Whatever the last section still waits for, an answer or an animation, ends here.
  lifetime.abort();
  lifetime = new AbortController();
  requests.clear();

  const tab = visit.section === "stall" && visit.path[0] === "solve" ? "solve" : visit.section;
  byId("section").replaceChildren(...showSection(SECTIONS.get(tab), visit, lifetime.signal));
  updateTabs(tab, location.hash || "#/stall");
  if (visit.isLoad) return;
  window.scrollTo(0, 0);
  document.querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * Each other tab leads back to the puzzle that was last open in its section. The current one does
 * not repeat the address, which may name hidden layers.
 * @param {string} current
 * @param {string} hash
 */
function updateTabs(current, hash) {
  if (SECTIONS.has(current)) tabStore.save(`address/${current}`, hash);
  for (const section of SECTIONS.keys()) {
    const first = FIRST_ADDRESSES.get(section) ?? `#/${section}`;
    const href = (section !== current && tabStore.load(`address/${section}`)) || first;
    set(byId(`to-${section}`), { href, "aria-current": section === current && "page" });
  }
}

loadSprites();
ignoreHeldEnter();
byId("switches").append(...soundSwitches());
followAddress(show);
