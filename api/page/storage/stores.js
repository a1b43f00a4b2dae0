// The browser's storage, which may be missing, forbidden or full.

import { isEmbedded } from "../embed/messages.js";

const PREFIX = "pourhouse/v1/";

/** Text by key. What the browser will not take is kept in memory. */
class Store {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  #area;

  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.#area = area;
  }

  /** Whether something will be lost when the page is closed. */
  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** @param {string} key */
  load(key) {
    try {
      return this.#unsaved.get(key) ?? window[this.#area].getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** @param {string} key */
  loadFields(key) {
    return fieldsIn(this.load(key));
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  save(key, value) {
    try {
      window[this.#area].setItem(PREFIX + key, value);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    try {
      window[this.#area].removeItem(PREFIX + key);
    } catch {
      // Forbidden storage holds nothing to remove.
    }
  }

  keys() {
    try {
      const own = Object.keys(window[this.#area]).filter((key) => key.startsWith(PREFIX));
      return [...own.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()];
    } catch {
      return [...this.#unsaved.keys()];
    }
  }

  /**
   * Calls `listener` with each value that another tab gives this key, and null if it removes it.
   * @param {string} key
   * @param {AbortSignal} signal
   * @param {(value: string | null) => void} listener
   */
  watch(key, signal, listener) {
    const onChange = (/** @type {StorageEvent} */ event) => {
      if (event.key === PREFIX + key) listener(event.newValue);
    };
    window.addEventListener("storage", onChange, { signal });

    // A page that the browser keeps for Back hears of no changes meanwhile.
    let left = this.load(key);
    const onReturn = () => this.load(key) === left || listener(this.load(key));
    window.addEventListener("pagehide", () => (left = this.load(key)), { signal });
    window.addEventListener("pageshow", (event) => event.persisted && onReturn(), { signal });
  }
}

/**
 * The fields of a saved JSON object. One that is missing or damaged has none.
 * @param {string | null} text
 * @returns {Record<string, unknown>}
 */
export function fieldsIn(text) {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
}

export const browserStore = new Store("localStorage");
/** The store that outlasts a reload, but not the tab. */
export const tabStore = new Store("sessionStorage");

let hasAskedToLast = false;

/** Asks the browser not to clear the storage by itself. Firefox asks the visitor, so only once. */
export function askForLastingStorage() {
  if (hasAskedToLast || isEmbedded) return;
  hasAskedToLast = true;
  // There is no `navigator.storage` over plain HTTP.
  navigator.storage?.persist?.().catch(() => {});
}
