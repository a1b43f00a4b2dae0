// Puts a board together, from a screenshot, from text or by tapping.

import { button, enable, html, tool } from "../ui/dom.js";
import { Latest } from "../ui/latest.js";
import { pause } from "../ui/motion.js";
import { ColourPicker } from "./colour-picker.js";
import { openCup } from "./cup-dialog.js";
import {
  afterPainting,
  FIRST_PLACE,
  isSame,
  layerToErase,
  movedBy,
  namePlace,
  nearest,
} from "./cursor.js";
import {
  doubtsOf,
  emptied,
  isBlank,
  MOST_CUPS,
  painted,
  showsSameLevel,
  UNKNOWN,
  WHOLE_CUP,
  withCup,
  withCupsShifted,
} from "./draft.js";
import { EditableBoard } from "./editable-board.js";
import { InputPanel } from "./input-panel.js";
import { readPicture } from "./picture.js";
import { aboutDoubt, aboutDraft, faultOf } from "./remarks.js";
import { blankWork } from "./saved.js";
import { openSetup } from "./setup-dialog.js";
import { fetchAdvice } from "./steps.js";
import { readText, typedOf, upsideDown } from "./text.js";
import { advised, NO_STEPS } from "./walk.js";

/** @import { Draft, Place } from "./draft.js" */
/** @import { ViewContext } from "./open.js" */
/** @import { Work } from "./saved.js" */
/** @import { Typed } from "./text.js" */

/** How long typing must rest before the service is asked to read it. */
const TYPING_MS = 100;

export class Editor {
  #context;
  #work;
  /** @type {Work[]} */
  #earlier = [];
  /** The place that the next colour goes to. */
  #cursor = FIRST_PLACE;
  /** Ends a request whose answer would be about a board that has changed since. */
  #requests;
  #isTyping = false;
  /** Settles when the service has read the latest text, or failed to. */
  #reading = Promise.resolve();
  /** @type {string | undefined} The latest text whose cups have not been drawn. */
  #unreadText;
  #input;
  #picker;
  #board = new EditableBoard({
    choose: (place) => this.#moveTo(place),
    openCup: (cup) => this.#openCup(cup),
    press: (key) => this.#press(key),
  });
  #undo = tool("undo", "Undo", () => this.#takeBack());
  #addCup = tool("add-cup", "Add cup", () => {
    this.#setDraft(withCupsShifted(this.#draft, this.#draft.cups.length, "insert"));
  });

  /**
   * @param {ViewContext} context
   * @param {Work} work
   */
  constructor(context, work) {
    const { shell, signal } = context;
    this.#context = context;
    this.#work = work;
    this.#requests = new Latest(signal);
    this.#picker = new ColourPicker(signal, (name, draft) => this.#paint(name, draft));
    this.#input = new InputPanel(
      {
        takePicture: (file) => this.#takePicture(file),
        takeText: (text, isNewBoard) => this.#takeText(text, isNewBoard),
        flip: () => this.#flip(),
      },
      signal,
    );
    const clear = () =>
      this.#change({ ...blankWork(), picture: undefined, typed: undefined }, FIRST_PLACE);
    shell.stamp();
    shell.setRightCorner(tool("settings", "Set up", () => openSetup(this.#subject, clear)));
    shell.setStage(
      html(
        "div",
        { class: "workspace" },
        this.#input.element,
        this.#board.element,
        this.#picker.element,
      ),
    );
    shell.setCounter(
      tool("picture", "Screenshot", () => this.#input.choose()),
      tool("text", "Text", () => this.#toggleText()),
    );
    const solve = button({ class: "primary wide" }, ["Solve it"], () => this.#solve());
    shell.setTools([this.#undo, tool("erase", "Erase", () => this.#erase()), this.#addCup, solve]);
    this.#moveTo(doubtsOf(work.draft)[0] ?? this.#cursor);
  }

  get #draft() {
    return this.#work.draft;
  }

  get #subject() {
    const change = (/** @type {Draft} */ draft) => this.#setDraft(draft);
    return { draft: () => this.#draft, change, signal: this.#context.signal };
  }

  /** Shows the work, with the cursor at or near this place. @param {Place} place */
  #moveTo(place) {
    const [draft, { shell }] = [this.#draft, this.#context];
    this.#cursor = nearest(draft, place);
    this.#input.show(this.#work);
    this.#board.show(draft, this.#cursor);
    this.#picker.show(draft, true);
    enable(this.#undo, this.#earlier.length > 0);
    enable(this.#addCup, draft.cups.length < MOST_CUPS);

    const { cup, layer } = this.#cursor;
    const isHere = (/** @type {Place} */ doubt) => isSame(nearest(draft, doubt), this.#cursor);
    const doubt = doubtsOf(draft).find(isHere);
    if (!doubt) {
      const remark = aboutDraft(draft, Boolean(this.#work.typed));
      // A screen reader would say it again at each move of the cursor.
      if (remark !== shell.saying) shell.say(remark);
      return;
    }
    const settled = withCup(draft, cup, ({ doubts }) => ({
      doubts: doubts.filter((at) => at !== doubt.layer),
    }));
    const press = () => this.#setDraft(settled, doubtsOf(settled)[0] ?? { cup, layer });
    shell.say(aboutDoubt(draft, doubt), "calm", [{ label: "Yes, that’s right", press }]);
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
    this.#context.save(work);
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
    this.#context.shell.narrate(
      `${namePlace(place)} is ${name === UNKNOWN ? "hidden" : name}.${then}`,
    );
  }

  #erase() {
    const place = layerToErase(this.#draft, this.#cursor);
    if (!place) return;
    this.#setDraft(painted(this.#draft, place), place);
    this.#context.shell.narrate(`${namePlace(place)} is erased.`);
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
    else if (key === "Enter" && this.#cursor.layer !== WHOLE_CUP) this.#picker.focus();
    else return false;
    return true;
  }

  /** @param {number} cup */
  #openCup(cup) {
    this.#moveTo({ cup, layer: WHOLE_CUP });
    // The button that opened it has been drawn anew by then.
    openCup(this.#subject, cup).addEventListener("close", () => this.#board.focus());
  }

  /** @param {Blob} file */
  #takePicture(file) {
    const [{ shell }, signal] = [this.#context, this.#requests.next()];
    shell.say("Looking at your picture…");
    shell.ask(
      signal,
      () => readPicture(file, signal),
      ({ draft: read, picture }) => {
        const draft = showsSameLevel(read, this.#draft) ? this.#draft : read;
        this.#change({ draft, picture, typed: undefined }, doubtsOf(draft)[0] ?? FIRST_PLACE);
        shell.element.scrollIntoView({ block: "end" });
      },
    );
  }

  async #toggleText() {
    await this.#reading;
    const typed = this.#work.typed ? undefined : typedOf(this.#draft, false);
    this.#adopt({ ...this.#work, typed });
    if (typed) this.#input.focusText();
  }

  #flip() {
    this.#change(upsideDown(this.#work));
    const { typed, draft } = this.#work;
    this.#context.shell.narrate(`Each cup is read ${typed?.isTopFirst ? "top" : "bottom"} first.`);
    // A text that was refused may make sense this way up.
    if (typed?.text.trim() && (typed.text === this.#unreadText || isBlank(draft))) {
      this.#reading = this.#read(typed, 0);
    }
  }

  /**
   * @param {string} text
   * @param {boolean} isNewBoard Then nothing is kept of the old one.
   */
  #takeText(text, isNewBoard) {
    const { draft: old, typed: before, picture } = isNewBoard ? blankWork() : this.#work;
    const typed = { isTopFirst: false, ...before, text };
    this.#isTyping &&= !isNewBoard;
    const draft = text.trim() ? old : emptied(old);
    this.#change({ typed, picture, draft }, this.#cursor, true);
    if (text.trim()) this.#reading = this.#read(typed, isNewBoard ? 0 : TYPING_MS);
  }

  /**
   * Draws the text as the service reads it. Pip's usual remark counts the colours of a board that
   * is only unfinished, so the service is quoted on other mistakes alone.
   * @param {Typed} typed
   * @param {number} delay In milliseconds.
   */
  async #read(typed, delay) {
    const [{ shell }, signal] = [this.#context, this.#requests.next()];
    this.#unreadText = typed.text;
    await pause(delay);
    if (signal.aborted) return;
    await shell.ask(
      signal,
      () => readText(this.#draft, typed, signal),
      ({ draft, mistake, isUnfinished }) => {
        if (draft) this.#unreadText = undefined;
        this.#adopt({ ...this.#work, draft: draft ?? this.#draft });
        if (mistake && !isUnfinished) shell.say(mistake, "worried");
      },
    );
  }

  async #solve() {
    await this.#reading;
    const [{ shell, open }, work] = [this.#context, this.#work];
    const fault = isBlank(work.draft)
      ? "The cups are empty. Give me a screenshot, or fill them first."
      : faultOf(work.draft);
    if (fault) return shell.say(fault, "worried");
    if (work.walk.pours.length > 0) return open({ ...work, view: "steps" });
    const signal = this.#requests.next();
    shell.ask(
      signal,
      () => fetchAdvice(work.draft, signal),
      (advice) => open({ ...work, ...(advice.moves ? advised(work, advice) : {}), view: "steps" }),
    );
  }
}
