// Moves an address such as `#/jugs/daily` on to the next puzzle when it is left open overnight.

import { go } from "./history.js";
import { today } from "./parameters.js";

const CHECK_MS = 15_000;
/** One who plays through midnight keeps the puzzle until they have left it alone for this long. */
const IDLE_MS = 10 * 60_000;

/**
 * Opens the address afresh once `date` is over.
 * @param {string} date That of the puzzle on screen.
 * @param {string | undefined} zone The time zone whose days count, if not the player's.
 * @param {AbortSignal} signal
 */
export function followCalendar(date, zone, signal) {
  // An earlier day's puzzle is on screen because the player has come back to it.
  let lastUsed = date === today(zone) ? -Infinity : Date.now();
  const check = () => {
    if (date !== today(zone) && Date.now() - lastUsed > IDLE_MS) go(location.hash);
  };
  const noteUse = () => (lastUsed = Date.now());
  for (const name of ["click", "keydown"]) {
    document.addEventListener(name, noteUse, { signal, capture: true });
  }
  // Timers stand still while a tab is in the background or the device sleeps.
  document.addEventListener("visibilitychange", check, { signal });
  const timer = setInterval(check, CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
