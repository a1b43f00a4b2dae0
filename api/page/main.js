// Shows the section that the address names.

import { soundSwitches } from "./audio/switches.js";
import { HYPERCUPS } from "./hypercups/kind.js";
import { showHypercups } from "./hypercups/section.js";
import { showJugs } from "./jugs/section.js";
import { withoutLanguage } from "./routing/address.js";
import { followAddress, showAgain } from "./routing/history.js";
import { dropPreviewQuery } from "./routing/preview.js";
import { showSection } from "./routing/sections.js";
import { RequestList } from "./service/request-list.js";
import { ADDRESS as SOLVE_ADDRESS } from "./solve-my-board/link.js";
import { showSolveMyBoard } from "./solve-my-board/open.js";
import { showStall } from "./stall/section.js";
import { tabStore } from "./storage/stores.js";
import { byId, set } from "./ui/dom.js";
import { ignoreHeldEnter } from "./ui/keys.js";
import { followLanguage } from "./ui/language.js";
import { showLanguages, switchLanguages } from "./ui/language-switch.js";
import { Latest } from "./ui/latest.js";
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
const visits = new Latest(new AbortController().signal);

/** @param {Visit} visit */
async function show(visit) {
  // Whatever the last section still waits for, an answer or an animation, ends here.
  const signal = visits.next();
  await followLanguage();
  if (signal.aborted) return;
  showLanguages();
  requests.clear();

  const tab = visit.section === "stall" && visit.path[0] === "solve" ? "solve" : visit.section;
  byId("section").replaceChildren(...showSection(SECTIONS.get(tab), visit, signal));
  updateTabs(tab, withoutLanguage(location.hash) || "#/stall");
  if (visit.isLoad || document.activeElement?.matches("select.language")) return;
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

dropPreviewQuery();
loadSprites();
ignoreHeldEnter();
byId("switches").append(...soundSwitches());
switchLanguages(showAgain);
followAddress(show);
