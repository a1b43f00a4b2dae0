import { button, enable, icon, set } from "./dom.js";
import { Latest } from "./latest.js";
import { pause } from "./motion.js";
import { t } from "./words.js";

const AUTOPLAY_MS = 1500;

/** Buttons that walk through a list of moves. Step 0 is the position before the first. */
export class Stepper {
  #step = 0;
  #playing = false;
  #options;
  #autoplay;

  #rewind = this.#small("rewind", t("steps-rewind"), () => this.jumpTo(0));
  #back = this.#small("back", t("steps-previous"), () => this.jumpTo(this.#step - 1));
  #next = button({ class: "primary wide" }, [], () => {
    this.stop();
    this.#show(this.#step + 1, true);
  });
  #toggle = this.#small("play", t("steps-play"), () => (this.#playing ? this.stop() : this.play()));
  buttons = [this.#rewind, this.#back, this.#next, this.#toggle];

  /**
   * @param {object} options
   * @param {number} options.count The number of moves.
   * @param {string} options.noun What a move is called.
   * @param {(step: number, isOneOn: boolean) => void} options.show
   * @param {AbortSignal} options.signal
   */
  constructor(options) {
    this.#options = options;
    this.#autoplay = new Latest(options.signal);
    this.#show(0);
  }

  /** @param {number} step */
  jumpTo(step) {
    this.stop();
    this.#show(step);
  }

  play() {
    if (this.#step < this.#options.count) this.#show(this.#step + 1, true);
    else this.#show(0);
    this.playOn();
  }

  /** Plays the moves that are left, after time to take in the position that is shown. */
  async playOn() {
    const signal = this.#autoplay.next();
    this.#playing = true;
    this.#refresh();
    while (this.#step < this.#options.count) {
      await pause(AUTOPLAY_MS);
      if (signal.aborted) return;
      this.#show(this.#step + 1, true);
    }
    this.stop();
  }

  stop() {
    this.#autoplay.next();
    this.#playing = false;
    this.#refresh();
  }

  /**
   * @param {number} step
   * @param {boolean} [isOneOn] Whether the step is reached by making its move.
   */
  #show(step, isOneOn = false) {
    this.#step = step;
    this.#refresh();
    this.#options.show(step, isOneOn);
  }

  #refresh() {
    const { count, noun } = this.#options;
    enable(this.#rewind, this.#step > 0);
    enable(this.#back, this.#step > 0);
    enable(this.#next, this.#step < count);
    enable(this.#toggle, count > 0);
    this.#next.textContent = t(this.#step === 0 ? "steps-first" : "steps-next", { noun });
    const label = this.#playing ? t("steps-pause") : t("steps-play");
    if (this.#toggle.title === label) return;
    set(this.#toggle, { "aria-label": label, title: label });
    this.#toggle.replaceChildren(icon(this.#playing ? "pause" : "play"));
  }

  /**
   * @param {string} picture
   * @param {string} label
   * @param {() => void} press
   */
  #small(picture, label, press) {
    return button({ class: "square", "aria-label": label, title: label }, [icon(picture)], press);
  }
}
