/** Gives out abort signals, each of which ends the one before it. All end with their parent. */
export class Latest {
  #current = new AbortController();
  #parent;

  /** @param {AbortSignal} parent */
  constructor(parent) {
    this.#parent = parent;
    parent.addEventListener("abort", () => this.#current.abort());
  }

  next() {
    this.#current.abort();
    this.#current = new AbortController();
    return this.#parent.aborted ? this.#parent : this.#current.signal;
  }
}
