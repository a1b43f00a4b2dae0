// Puts a board together, from a screenshot, from text or by tapping.

import { button, enable, html, set, tool } from "../ui/dom.js";
import { sentences, t } from "../ui/words.js";
import { ColourPicker } from "./colour-picker.js";
import { openCup } from "./cup-dialog.js";
import {
  afterPainting,
  FIRST_PLACE,
  isSame,
  layerToErase,
  movedBy,
  nameContents,
  nearest,
  nextEmpty,
  placeValues,
} from "./cursor.js";
import {
  doubtsOf,
  isBlank,
  MOST_CUPS,
  painted,
  rowsOf,
  UNKNOWN,
  WHOLE_CUP,
  withCup,
  withCupsShifted,
} from "./draft.js";
import { EditableBoard } from "./editable-board.js";
import { EditedWork } from "./edited-work.js";
import { InputPanel } from "./input-panel.js";
import { openPicture } from "./kept-picture.js";
import { edited } from "./later-board.js";
import { arrivalOf, blankLike } from "./new-board.js";
import { readPicture } from "./picture.js";
import { aboutDoubt, aboutDraft, faultOf } from "./remarks.js";
import { blankWork } from "./saved.js";
import { openSetup } from "./setup-dialog.js";
import { TextEntry } from "./text-entry.js";
import { advised, NO_STEPS, question, replay } from "./walk.js";
import { fetchAdvice } from "./ways-out.js";

/** @import { Draft, Place } from "./draft.js" */
/** @import { ViewContext } from "./open.js" */
/** @import { Work } from "./saved.js" */

export class Editor {
  #context;
  #edited;
  #text;
  /** The place that the next colour goes to. */
  #cursor = FIRST_PLACE;
  #input;
  #picker;
  #board = new EditableBoard({
    choose: (place) => this.#moveTo(place),
    openCup: (cup) => this.#openCup(cup),
    press: (key) => this.#press(key),
  });
  #undoTool = tool("undo", t("tool-undo"), () => this.#edited.undo());
  #addCupTool = tool("add-cup", t("editor-add-cup"), () => this.#addCup());

  /**
   * @param {ViewContext} context
   * @param {Work} work
   */
  constructor(context, work) {
    const { shell, signal } = context;
    this.#context = context;
    this.#edited = new EditedWork(context, work, (cursor) => this.#moveTo(cursor ?? this.#cursor));
    this.#text = new TextEntry(shell, this.#edited);
    this.#picker = new ColourPicker(signal, (name, draft) => this.#paint(name, draft));
    this.#input = new InputPanel(this.#text, (file) => this.#takePicture(file), signal);
    const clear = () => this.#edited.startLevel(blankWork());
    const toggleText = () => this.#text.toggle().then(() => this.#input.focusText());
    const solve = button({ class: "primary wide" }, [t("editor-solve")], () => this.#solve());
    set(shell.element, { "data-asking": false });
    shell.stamp();
    shell.setLeftCorner(
      tool("picture", t("editor-screenshot"), () => this.#input.choose()),
      tool("text", t("editor-text"), toggleText),
    );
    shell.setRightCorner(
      tool("settings", t("editor-set-up"), () => openSetup(this.#subject, clear)),
    );
    shell.setStage(html("div", { class: "workspace" }, this.#input.element, this.#board.element));
    shell.setCounter();
    shell.setTray(this.#picker.element);
    const erase = tool("erase", t("editor-erase"), () => this.#erase());
    shell.setTools([this.#undoTool, erase, this.#addCupTool, solve]);
    this.#moveTo(doubtsOf(this.#draft)[0] ?? this.#cursor);
  }

  get #draft() {
    return this.#edited.board;
  }

  get #subject() {
    const change = (/** @type {Draft} */ draft) => this.#edited.setBoard(draft);
    return { draft: () => this.#draft, change, signal: this.#context.signal };
  }

  /** Shows the work, with the cursor at or near this place. @param {Place} place */
  #moveTo(place) {
    const [{ work, edit, canUndo }, { shell }] = [this.#edited, this.#context];
    const draft = edit.board;
    this.#cursor = nearest(draft, place);
    this.#input.show(work, rowsOf(draft), this.#cursor.cup);
    this.#board.show(draft, this.#cursor);
    this.#picker.show(draft, true);
    enable(this.#undoTool, canUndo);
    enable(this.#addCupTool, draft.cups.length < MOST_CUPS);

    const doubt = doubtsOf(draft).find((one) => isSame(nearest(draft, one), this.#cursor));
    if (doubt) return this.#askAbout(doubt);
    const remark = aboutDraft(edit, Boolean(work.typed));
    // A screen reader would say it again at each move of the cursor.
    if (remark !== shell.saying) shell.say(remark);
  }

  /** @param {Place} doubt */
  #askAbout(doubt) {
    const [{ shell, signal }, { picture }] = [this.#context, this.#edited.work];
    const settled = withCup(this.#draft, doubt.cup, ({ doubts }) => ({
      doubts: doubts.filter((at) => at !== doubt.layer),
    }));
    const press = () => this.#goOn(settled, doubtsOf(settled)[0] ?? this.#cursor);
    const look = picture
      ? [{ label: t("picture-open"), press: () => openPicture(picture, signal) }]
      : [];
    shell.say(aboutDoubt(this.#draft, doubt), "calm", [
      { label: t("doubt-settled"), press },
      ...look,
    ]);
  }

  /**
   * Makes a change after which the cursor moves by itself, perhaps off the screen.
   * @param {Draft} draft
   * @param {Place} cursor
   */
  #goOn(draft, cursor) {
    this.#edited.setBoard(draft, cursor);
    this.#board.bringCursorIntoView();
  }

  /**
   * From a cup's number, the colour goes to the next empty place, or else into a new cup.
   * @param {string} name
   * @param {Draft} board
   */
  #paint(name, board) {
    const { cup, layer } = this.#cursor;
    const free = layer === WHOLE_CUP ? nextEmpty(board, cup) : this.#cursor;
    if (!free && board.cups.length === MOST_CUPS) return;
    const before = free ? board : withCupsShifted(board, board.cups.length, "insert");
    const place = free ?? { cup: board.cups.length, layer: 0 };
    const draft = painted(before, place, name);
    const next = afterPainting(before, draft, place);
    this.#goOn(draft, next);
    const stays = isSame(next, place) || next.layer === WHOLE_CUP;
    this.#context.shell.narrate(
      sentences(
        t("editor-painted", { ...placeValues(place), contents: nameContents(name) }),
        !stays && t("editor-next-place", placeValues(next)),
      ),
    );
  }

  #erase() {
    const place = layerToErase(this.#draft, this.#cursor);
    if (!place) return;
    this.#goOn(painted(this.#draft, place), place);
    this.#context.shell.narrate(t("editor-erased", placeValues(place)));
  }

  /** The cursor goes to the new cup, unless it is still filling another. */
  #addCup() {
    const [cup, empty] = [this.#draft.cups.length, nextEmpty(this.#draft, this.#cursor.cup)];
    const cursor = empty && isSame(empty, this.#cursor) ? empty : { cup, layer: 0 };
    this.#goOn(withCupsShifted(this.#draft, cup, "insert"), cursor);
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
    this.#board.bringCursorIntoView();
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
    const [{ shell }, signal] = [this.#context, this.#edited.requests.next()];
    shell.say(t("picture-reading"));
    shell.ask(
      signal,
      () => readPicture(file, signal),
      ({ draft, picture }) =>
        draft ? this.#takeReading(draft, picture) : this.#offerPainting(picture),
    );
  }

  /**
   * @param {Draft} read
   * @param {string} [picture]
   */
  #takeReading(read, picture) {
    const { shell } = this.#context;
    const { level, note, otherwise } = arrivalOf(read, this.#edited.work);
    const offers = otherwise && [
      {
        label: otherwise.label,
        press: () => this.#edited.startLevel(otherwise.level, { picture }),
      },
    ];
    this.#edited.startLevel(level, { picture });
    if (note) shell.prefix(note, offers);
    this.#input.element.scrollIntoView({ block: "nearest" });
    this.#board.bringCursorIntoView();
  }

  /** @param {string} [picture] */
  #offerPainting(picture) {
    const { shell } = this.#context;
    const press = () => {
      this.#edited.startLevel({ draft: blankLike(this.#draft), walk: NO_STEPS }, { picture });
      shell.say(t("picture-painting"));
    };
    const text = t("picture-no-board");
    shell.say(text, "worried", [{ label: t("picture-paint"), press }]);
  }

  async #solve() {
    if (!(await this.#text.isDrawn())) return;
    const [{ shell, open }, { edit, ...work }] = [this.#context, this.#edited.work];
    const [doubt] = doubtsOf(this.#draft);
    if (doubt) {
      this.#moveTo(doubt);
      shell.prefix(t("editor-before-solving"));
      return this.#board.bringCursorIntoView();
    }
    const fault = isBlank(this.#draft) ? t("editor-empty") : faultOf(this.#draft);
    if (fault) return shell.say(fault, "worried");

    /** @type {Work} */
    const steps = { ...work, ...(edit && edited(work, edit)), view: "steps" };
    const { moves, step } = steps.walk;
    const position = replay(steps).positions[step];
    if (step < moves.length || !position || question(position)) return open(steps);
    // A board that the service refuses stays in the editor.
    const signal = this.#edited.requests.next();
    shell.ask(
      signal,
      () => fetchAdvice(steps, signal),
      (advice) => open({ ...steps, ...(advice.moves && advised(steps, advice)) }),
    );
  }
}
