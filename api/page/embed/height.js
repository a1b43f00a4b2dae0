import { set } from "../ui/dom.js";
import { tellHeight } from "./messages.js";

/** Matches once there is something to measure: a puzzle, or Pip saying why there is none. */
const DRAWN = '.stage > *, .mascot[data-mood="worried"]';

/**
 * Tells the site the height that suits an embed. For one puzzle at one width it only grows, and so
 * does Pip's bubble, so that neither the site nor the puzzle jumps as Pip talks.
 */
export class WantedHeight {
  #main;
  #hasFont = false;
  #told = 0;
  #most = { width: 0, height: 0, speech: 0 };

  /** @param {HTMLElement} main */
  constructor(main) {
    this.#main = main;
    // Browsers hold back a ResizeObserver in a frame that is out of view. Pictures change no height.
    new MutationObserver((changes) => {
      if (changes.some(({ target }) => target instanceof HTMLElement)) this.#measure();
    }).observe(main, { childList: true, subtree: true });
    window.addEventListener("resize", () => this.#measure());
    Promise.allSettled([document.fonts.load("1em Fredoka")]).then(() => {
      this.#hasFont = true;
      this.#measure();
    });
  }

  startAfresh() {
    this.#most = { width: innerWidth, height: 0, speech: 0 };
    set(this.#main, { "--tallest-speech": "0px" });
  }

  #measure() {
    const main = this.#main;
    if (!this.#hasFont || !main.querySelector(DRAWN) || main.clientWidth === 0) return;
    if (this.#most.width !== innerWidth) this.startAfresh();
    const most = this.#most;
    // The puzzle stretches to fill its frame, so it is let go for a moment to see what it wants.
    main.classList.add("unstretched");
    most.height = Math.max(most.height, Math.ceil(main.getBoundingClientRect().height));
    const speech = main.querySelector(".bubble")?.getBoundingClientRect().height;
    most.speech = Math.max(most.speech, speech ?? 0);
    main.classList.remove("unstretched");
    set(main, { "--tallest-speech": `${most.speech}px` });
    if (most.height !== this.#told) tellHeight((this.#told = most.height));
  }
}
