// Puts a board together, from a screenshot, from text or by tapping.

import { button, enable, html, tool } from "../common/dom.js";
import { Latest, pause } from "../common/motion.js";
import {
  afterPainting,
  FIRST_PLACE,
  isSame,
  layerToErase,
  movedBy,
  namePlace,
  nearest,
} from "./cursor.js";
import { openCup, openSetup } from "./dialogs.js";
import {
  doubtsOf,
  isBlank,
  MOST_CUPS,
  painted,
  showsSameLevel,
  UNKNOWN,
  WHOLE_CUP,
  withCup,
  withCupsShifted,
} from "./draft.js";
import { Easel } from "./easel.js";
import { readPicture } from "./picture.js";
import { aboutDoubt, aboutDraft, faultOf } from "./remarks.js";
import { blankWork } from "./saved.js";
import { Source } from "./source.js";
import { fetchAdvice } from "./steps.js";
import { readPlainly, readTyping, retyped, typedOf, upsideDown } from "./text.js";
import { Tray } from "./tray.js";
import { advised, NO_STEPS } from "./walk.js";

/** @import { Draft, Place } from "./draft.js" */
/** @import { Desk } from "./part.js" */
/** @import { Work } from "./saved.js" */

/** How long typing must rest before the service is asked to read it. */
const TYPING_MS = 250;

export class Editor {
  #desk;
  #work;
  /** @type {Work[]} */
  #earlier = [];
  /** The place that the next colour goes to. */
  #cursor = FIRST_PLACE;
  /** Ends a request whose answer would be about a board that has changed since. */
  #requests;
  #isTyping = false;
  #source;
  #tray;
  #easel = new Easel({
    choose: (place) => this.#moveTo(place),
    openCup: (cup) => this.#openCup(cup),
    press: (key) => this.#press(key),
  });
  #undo = tool("undo", "Undo", () => this.#takeBack());
  #addCup = tool("add-cup", "Add cup", () => {
    this.#setDraft(withCupsShifted(this.#draft, this.#draft.cups.length, "insert"));
  });

  /**
   * @param {Desk} desk
   * @param {Work} work
   */
  constructor(desk, work) {
    const { booth, signal } = desk;
    this.#desk = desk;
    this.#work = work;
    this.#requests = new Latest(signal);
    this.#tray = new Tray(signal, (name, draft) => this.#paint(name, draft));
    this.#source = new Source(
      {
        takePicture: (file) => this.#takePicture(file),
        takeText: (text, isNewBoard) => this.#takeText(text, isNewBoard),
        flip: () => this.#flip(),
      },
      signal,
    );
    const clear = () =>
      this.#change({ ...blankWork(), picture: undefined, typed: undefined }, FIRST_PLACE);
    booth.stamp();
    booth.setTally(tool("settings", "Set up", () => openSetup(this.#subject, clear)));
    booth.setStage(
      html(
        "div",
        { class: "bench" },
        this.#source.element,
        this.#easel.element,
        this.#tray.element,
      ),
    );
    booth.setCounter(
      tool("picture", "Screenshot", () => this.#source.choose()),
      tool("text", "Text", () => this.#toggleText()),
    );
    const solve = button({ class: "primary wide" }, ["Solve it"], () => this.#solve());
    booth.setTools([this.#undo, tool("erase", "Erase", () => this.#erase()), this.#addCup, solve]);
    this.#moveTo(doubtsOf(work.draft)[0] ?? this.#cursor);
  }

  get #draft() {
    return this.#work.draft;
  }

  get #subject() {
    const change = (/** @type {Draft} */ draft) => this.#setDraft(draft);
    return { draft: () => this.#draft, change, signal: this.#desk.signal };
  }

  /** Shows the work, with the cursor at or near this place. @param {Place} place */
  #moveTo(place) {
    const [draft, { booth }] = [this.#draft, this.#desk];
    this.#cursor = nearest(draft, place);
    this.#source.show(this.#work);
    this.#easel.show(draft, this.#cursor);
    this.#tray.show(draft, true);
    enable(this.#undo, this.#earlier.length > 0);
    enable(this.#addCup, draft.cups.length < MOST_CUPS);

    const { cup, layer } = this.#cursor;
    const isHere = (/** @type {Place} */ doubt) => isSame(nearest(draft, doubt), this.#cursor);
    const doubt = doubtsOf(draft).find(isHere);
    if (!doubt) {
      const remark = aboutDraft(draft, Boolean(this.#work.typed));
      // A screen reader would say it again at each move of the cursor.
      if (remark !== booth.saying) booth.say(remark);
      return;
    }
    const settled = withCup(draft, cup, ({ doubts }) => ({
      doubts: doubts.filter((at) => at !== doubt.layer),
    }));
    const press = () => this.#setDraft(settled, doubtsOf(settled)[0] ?? { cup, layer });
    booth.say(aboutDoubt(draft, doubt), "calm", [{ label: "Yes, that’s right", press }]);
  }

  /**
   * Any change makes the board the player's own, and ends the steps that were for the old one.
   * @param {Partial<Work>} part
   * @param {Place} [cursor]
   * @param {boolean} [isTyping] A run of typing is undone as one change.
   */
  #change(part, cursor = this.#cursor, isTyping = false) {
    if (!(isTyping && this.#isTyping)) this.#earlier.push(this.#work);
    this.#isTyping = isTyping;
    this.#adopt({ ...this.#work, ...part, walk: NO_STEPS, link: undefined }, cursor);
  }

  /**
   * @param {Work} work
   * @param {Place} [cursor]
   */
  #adopt(work, cursor = this.#cursor) {
    this.#requests.next();
    this.#work = work;
    this.#desk.save(work);
    this.#moveTo(cursor);
  }

  /**
   * @param {Draft} draft
   * @param {Place} [cursor]
   */
  #setDraft(draft, cursor) {
    const { typed } = this.#work;
    this.#change({ draft, typed: typed && typedOf(draft, typed.isTopFirst) }, cursor);
  }

  #takeBack() {
    const work = this.#earlier.pop();
    this.#isTyping = false;
    if (work) this.#adopt({ ...work, link: undefined });
  }

  /**
   * @param {string} name
   * @param {Draft} before
   */
  #paint(name, before) {
    const place = nearest(before, { ...this.#cursor, layer: Math.max(0, this.#cursor.layer) });
    const draft = painted(before, place, name);
    const next = afterPainting(before, draft, place);
    this.#setDraft(draft, next);
    const then = isSame(next, place) ? "" : ` Now ${namePlace(next).toLowerCase()}.`;
    this.#desk.booth.narrate(
      `${namePlace(place)} is ${name === UNKNOWN ? "hidden" : name}.${then}`,
    );
  }

  #erase() {
    const place = layerToErase(this.#draft, this.#cursor);
    if (!place) return;
    this.#setDraft(painted(this.#draft, place), place);
    this.#desk.booth.narrate(`${namePlace(place)} is erased.`);
  }

  /** @param {string} key */
  #press(key) {
    const marked = (/** @type {string} */ mark) =>
      this.#draft.colours.find(({ icon }) => icon === mark)?.name;
    const name = key === UNKNOWN ? key : (marked(key) ?? marked(key.toUpperCase()));
    const place = movedBy(this.#draft, this.#cursor, key);
    if (place) this.#moveTo(place);
    else if (name) this.#paint(name, this.#draft);
    else if (key === "Backspace" || key === "Delete") this.#erase();
    else if (key === "Enter" && this.#cursor.layer !== WHOLE_CUP) this.#tray.focus();
    else return false;
    return true;
  }

  /** @param {number} cup */
  #openCup(cup) {
    this.#moveTo({ cup, layer: WHOLE_CUP });
    // The button that opened it has been drawn anew by then.
    openCup(this.#subject, cup).addEventListener("close", () => this.#easel.focus());
  }

  /** @param {Blob} file */
  #takePicture(file) {
    const [{ booth }, signal] = [this.#desk, this.#requests.next()];
    booth.say("Looking at your picture…");
    booth.ask(
      signal,
      () => readPicture(file, signal),
      ({ draft: read, picture }) => {
        const draft = showsSameLevel(read, this.#draft) ? this.#draft : read;
        this.#change({ draft, picture, typed: undefined }, doubtsOf(draft)[0] ?? FIRST_PLACE);
        booth.element.scrollIntoView({ block: "end" });
      },
    );
  }

  #toggleText() {
    const typed = this.#work.typed ? undefined : typedOf(this.#draft, false);
    this.#adopt({ ...this.#work, typed });
    if (typed) this.#source.focusText();
  }

  #flip() {
    this.#change(upsideDown(this.#work));
    this.#desk.booth.narrate(
      `Each cup is read ${this.#work.typed?.isTopFirst ? "top" : "bottom"} first.`,
    );
  }

  /**
   * @param {string} text
   * @param {boolean} isNewBoard Then nothing is kept of the old one.
   */
  async #takeText(text, isNewBoard) {
    const { draft: old, typed: before, picture } = isNewBoard ? blankWork() : this.#work;
    const typed = { isTopFirst: false, ...before, text };
    this.#isTyping &&= !isNewBoard;
    this.#change({ typed, picture, draft: retyped(old, readPlainly(typed)) }, this.#cursor, true);
    const signal = this.#requests.next();
    await pause(TYPING_MS);
    if (signal.aborted || !text.trim()) return;
    const { draft, complaint } = await readTyping(this.#draft, typed, signal);
    if (signal.aborted) return;
    this.#change({ draft }, this.#cursor, true);
    if (complaint) this.#desk.booth.say(complaint, "worried");
  }

  #solve() {
    const [{ booth, open }, work] = [this.#desk, this.#work];
    const fault = isBlank(work.draft)
      ? "The cups are empty. Give me a screenshot, or fill them first."
      : faultOf(work.draft);
    if (fault) return booth.say(fault, "worried");
    if (work.walk.pours.length > 0) return open({ ...work, view: "steps" });
    const signal = this.#requests.next();
    booth.ask(
      signal,
      () => fetchAdvice(work.draft, signal),
      (advice) => open({ ...work, ...(advice.moves ? advised(work, advice) : {}), view: "steps" }),
    );
  }
}
