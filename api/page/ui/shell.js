import { isEmbedded } from "../embed/messages.js";
import { Failure } from "../service/failures.js";
import { button, html, set, sprite, svg } from "./dom.js";
import { sentences, t } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @typedef {"calm" | "glad" | "worried"} Mood */
/** @typedef {{ label: string, price?: string, press: () => void }} Offer */
/** @typedef {[text: string, mood?: Mood, offers?: Offer[]]} Remark What Pip says. */

const SLOW_MS = 400;

/** @param {Offer} offer */
const offerButton = ({ label, price, press }) =>
  button({ class: "small", "data-price": price }, [label], press);

/** What stands around every puzzle: a sign, a stage, a counter with tools, and Pip, who talks. */
export class Shell {
  /** The places left and right of the sign. */
  leftCorner = html("div", { class: "corner" });
  rightCorner = html("div", { class: "corner" });
  /** Where the puzzle goes. */
  stage = html("div", { class: "stage" });

  #counter = html("div", { class: "counter-top" });
  #tray = html("div", { class: "tray" });
  #tools = html("div", { class: "tools" });
  #title = html("h1", { tabindex: -1 });
  #subtitle = html("p");
  #stamp = html("div", { class: "stamp" });
  #mascot = svg("svg", { class: "mascot", viewBox: "0 0 100 92", "aria-hidden": true });
  #speech = html("p", { role: "status" });
  #offers = html("div", { class: "offers" });
  #narration = html("p", { class: "unseen", "aria-live": "polite" });

  /** @param {string} sky One of the skies in `backdrop.css`. */
  constructor(sky) {
    document.body.dataset.sky = sky;
    const sign = html("div", { class: "sign" }, this.#title, this.#subtitle, this.#stamp);
    const bubble = html("div", { class: "bubble" }, this.#speech, this.#offers);
    this.element = html(
      "section",
      { class: "shell" },
      html("div", { class: "awning" }),
      html("div", { class: "signs" }, sign, this.leftCorner, this.rightCorner),
      this.stage,
      html("div", { class: "counter" }, this.#mascot, this.#counter),
      html("div", { class: "counter-front" }, this.#tray, bubble, this.#tools),
      this.#narration,
    );
    this.say("");
  }

  /**
   * @param {string} title
   * @param {string} subtitle
   */
  name(title, subtitle) {
    this.#title.textContent = title;
    this.#subtitle.textContent = subtitle;
    document.title = `${title} · Pourhouse`;
  }

  /** Pins a label to the sign. @param {Child[]} label */
  stamp(...label) {
    this.#stamp.replaceChildren(...label.filter(Boolean));
  }

  /**
   * Has Pip say something, with buttons for what could be done about it.
   * @param {string} text
   * @param {Mood} [mood]
   * @param {Offer[]} [offers]
   */
  say(text, mood = "calm", offers = []) {
    this.#speech.textContent = text;
    if (this.#mascot.dataset.mood !== mood) {
      set(this.#mascot, { "data-mood": mood }).replaceChildren(sprite("pip"), sprite(mood));
    }
    this.#refill(this.#offers, offers.map(offerButton));
  }

  /**
   * Adds a sentence before what Pip is saying, and offers after those that there are.
   * @param {string} text
   * @param {Offer[]} [offers]
   */
  prefix(text, offers = []) {
    this.#speech.textContent = sentences(text, this.saying);
    this.#offers.append(...offers.map(offerButton));
  }

  get saying() {
    return this.#speech.textContent;
  }

  /** Tells a screen reader what others can see. @param {string} text */
  narrate(text) {
    this.#narration.replaceChildren(text);
  }

  /** @param {Child[]} things */
  setLeftCorner(...things) {
    this.#refill(this.leftCorner, things);
  }

  /** Shows things to choose from, above what Pip says. @param {Child[]} things */
  setTray(...things) {
    this.#tray.replaceChildren(...things.filter(Boolean));
  }

  /** @param {Child[]} things */
  setRightCorner(...things) {
    this.#refill(this.rightCorner, things);
  }

  /** @param {Child[]} things */
  setStage(...things) {
    this.#refill(this.stage, things);
  }

  /** @param {Child[]} things */
  setCounter(...things) {
    this.#refill(this.#counter, things);
  }

  /** @param {Child[]} tools */
  setTools(tools) {
    this.#refill(this.#tools, tools);
  }

  /**
   * Makes a request and uses its answer, unless `signal` has ended by then. Pip explains a
   * failure, and offers to try again if that could help.
   * @template T
   * @param {AbortSignal} signal
   * @param {() => Promise<T>} request
   * @param {(answer: T) => void} use
   */
  async ask(signal, request, use) {
    const slow = setTimeout(() => signal.aborted || this.say(t("one-moment")), SLOW_MS);
    try {
      const answer = await request().finally(() => clearTimeout(slow));
      if (!signal.aborted) use(answer);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (signal.aborted) return;
      const press = () => {
        this.say(t("trying-again"));
        this.ask(signal, request, use);
      };
      this.say(error.message, "worried", error.mayPass ? [{ label: t("try-again"), press }] : []);
    }
  }

  /**
   * Replaces what is in a place. If the focus was there, it goes to the nearest thing to use.
   * @param {HTMLElement} place
   * @param {Child[]} children
   */
  #refill(place, children) {
    const hadFocus = place.contains(document.activeElement);
    place.replaceChildren(...children);
    if (!hadFocus || (isEmbedded && !document.hasFocus())) return;
    const successor = place.querySelector(".primary") ?? this.stage.querySelector("[tabindex='0']");
    (successor instanceof HTMLElement ? successor : this.#title).focus({ preventScroll: true });
  }
}
