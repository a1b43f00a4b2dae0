// Shows one pour at a time, asks what each ? turned out to be, and gets the next advice.

import { call } from "../service/api.js";
import { onlyRefusal, Refusal } from "../service/failures.js";
import { button, enable, html, icon, set, tool } from "../ui/dom.js";
import { Latest } from "../ui/latest.js";
import { counted } from "../ui/words.js";
import { BoardView } from "../water-sort/board-view.js";
import { goalOf, isFinished } from "../water-sort/goal.js";
import { describeEffects } from "../water-sort/phrases.js";
import { ColourPicker } from "./colour-picker.js";
import { paletteOf } from "./colours.js";
import { aboutStep, percent, pourFigure, questionFigure } from "./directions.js";
import { puzzleOf, rowsOf, UNKNOWN } from "./draft.js";
import { blankWork } from "./saved.js";
import { upsideDown } from "./text.js";
import { advised, answered, NO_STEPS, question, replay, unanswered } from "./walk.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Offer } from "../ui/shell.js" */
/** @import { Board, Position } from "../water-sort/rules.js" */
/** @import { Draft, Place } from "./draft.js" */
/** @import { ViewContext } from "./open.js" */
/** @import { Work } from "./saved.js" */
/** @import { Progress } from "./walk.js" */

/**
 * @param {Board} board
 * @param {AbortSignal} signal
 */
export const fetchAdvice = (board, signal) =>
  call("Advice", "water-sort/advise", { json: puzzleOf(board), signal });

export class Steps {
  #context;
  #work;
  #requests;
  #boards;
  /** @type {BoardView | undefined} */
  #board;
  #workspace = html("div", { class: "workspace steps" });
  #asking = html("div", { class: "asking" });
  #picker;
  /** @type {(name: string, draft: Draft) => void} */
  #answer = () => {};
  #back = tool("back", "Back", () => this.#goTo(this.#work.walk.step - 1));
  #next = button({ class: "primary wide" }, ["Next", icon("play")], () =>
    this.#goTo(this.#work.walk.step + 1),
  );
  #restart = tool("restart", "Restart", () => this.#startOver());

  /**
   * @param {ViewContext} context
   * @param {Work} work
   */
  constructor(context, work) {
    const { shell, signal } = context;
    this.#context = context;
    this.#work = work;
    this.#requests = new Latest(signal);
    this.#boards = new Latest(signal);
    this.#picker = new ColourPicker(signal, (name, draft) => this.#answer(name, draft));
    shell.setRightCorner(tool("edit", "Board", () => this.#edit()));
    shell.setStage(this.#workspace);
    shell.setTools([this.#back, this.#next, this.#restart]);
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  #press({ key, altKey, ctrlKey, metaKey, repeat }) {
    const isTaken = this.#asking.isConnected || document.querySelector("dialog[open]");
    if (isTaken || altKey || ctrlKey || metaKey || repeat) return;
    if (key === "ArrowLeft") this.#back.click();
    if (key === "ArrowRight") this.#next.click();
  }

  /** @param {Partial<Work>} [part] */
  #edit(part) {
    this.#context.open({ ...this.#work, view: "board", ...part });
  }

  /** @param {number} step */
  #goTo(step) {
    const { draft, walk } = this.#work;
    this.#update({ draft, walk: { ...walk, step } }, step > walk.step);
  }

  #startOver() {
    this.#update({ draft: this.#work.draft, walk: NO_STEPS });
  }

  /**
   * @param {Progress} progress
   * @param {boolean} [isOneOn] Whether it is reached by making a pour.
   */
  #update(progress, isOneOn = false) {
    this.#work = { ...this.#work, ...progress };
    this.#context.save(this.#work);
    this.#show(isOneOn);
  }

  #show(isOneOn = false) {
    const [{ shell }, { draft, walk }, signal] = [this.#context, this.#work, this.#requests.next()];
    const { positions, turns } = replay(this.#work);
    const [position, before] = [positions[walk.step], positions[walk.step - 1]];
    const [made, coming] = [turns[walk.step - 1], turns[walk.step]];
    if (!position) return;
    const asked = question(position);
    // The colours and the offers are about to go.
    const losesFocus = document.activeElement?.closest(".asking, .offers");
    enable(this.#back, walk.step > 0);
    enable(this.#restart, walk.step > 0);
    enable(this.#next, Boolean(coming));

    if (!this.#board || !isOneOn) {
      this.#board = new BoardView(
        position,
        paletteOf(draft.colours),
        this.#boards.next(),
        undefined,
        rowsOf(draft),
      );
      this.#workspace.replaceChildren(this.#board.element);
    }
    if (asked) this.#ask(asked);
    if (isOneOn && made) this.#board.pour(made, position);
    this.#board.mark(asked ? { from: asked.cup } : coming);
    set(this.#workspace, { "data-asking": Boolean(asked) });
    if (losesFocus && !asked) this.#next.focus({ preventScroll: true });

    const chance = walk.plan?.chance;
    shell.stamp(...(coming && chance !== undefined ? [`${percent(chance)} to win`] : []));
    shell.setCounter(coming ? pourFigure(coming, draft) : asked ? questionFigure(asked) : "");
    if (asked) return;
    if (coming) {
      const effects = isOneOn && before && made ? describeEffects(before, made, position) : [];
      const text = [...effects, aboutStep(walk, turns.length, coming, draft)].join(" ");
      shell.say(text, "calm", this.#corrections());
    } else if (isFinished(position)) {
      const done = goalOf(position) === "named" ? "The goal is met" : "Sorted";
      const text =
        walk.step > 0
          ? `${done}, in ${counted(walk.step, draft.variant.movesBalls ? "move" : "pour")}!`
          : "This board is sorted already.";
      const press = () => this.#context.open(blankWork());
      shell.say(text, "glad", [{ label: "Another board", press }]);
    } else {
      this.#getAdvice(position, signal);
    }
  }

  /** @param {Place & { most: number }} asked */
  #ask(asked) {
    const { draft } = this.#work;
    const counts = Array.from({ length: asked.most }, (_, at) =>
      html("input", { type: "radio", name: "count", value: at + 1, checked: at === 0 }),
    );
    const labels = counts.map((input) => html("label", {}, input, input.value));
    const noun = draft.variant.movesBalls ? "Balls" : "Layers";
    const howMany = html(
      "form",
      {},
      html(
        "div",
        { role: "radiogroup", "aria-label": `${noun} that appeared` },
        `${noun} that appeared`,
        ...labels,
      ),
    );
    this.#answer = (name, { colours }) => {
      const count = Number(counts.find((input) => input.checked)?.value);
      this.#update(answered({ ...this.#work, draft: { ...draft, colours } }, asked, name, count));
    };
    this.#picker.show(draft, false);
    this.#asking.replaceChildren(asked.most > 1 ? howMany : "", this.#picker.element);
    this.#workspace.append(this.#asking);
    if (document.activeElement?.closest(".tools .primary, .offers")) this.#picker.focus();
    this.#context.shell.say(
      `What appeared in cup ${asked.cup + 1}? Tap its colour, or + for a new one.`,
    );
  }

  /** @returns {Offer[]} */
  #corrections() {
    const { walk } = this.#work;
    const answer = walk.answers.findLast(({ step }) => step === walk.step);
    return answer
      ? [{ label: `It wasn’t ${answer.name}`, press: () => this.#update(unanswered(walk, answer)) }]
      : [];
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  #getAdvice(position, signal) {
    const { shell } = this.#context;
    shell.say("Let me see…");
    shell.ask(
      signal,
      () => fetchAdvice(position, signal).catch(onlyRefusal),
      (advice) => {
        const check = { label: "Check the board", press: () => this.#edit() };
        const mends = [...this.#corrections(), check];
        if (advice instanceof Refusal) shell.say(advice.message, "worried", mends);
        else if (advice.moves?.length) this.#update(advised(this.#work, advice));
        else this.#giveUp(advice, check);
      },
    );
  }

  /**
   * @param {Schemas["Advice"]} advice
   * @param {Offer} check
   */
  #giveUp({ status, reason }, check) {
    const [{ shell }, { draft, walk, typed }] = [this.#context, this.#work];
    if (status !== "stuck") {
      const again = { label: "Try again", press: () => this.#show() };
      shell.say("I ran out of time. It may or may not have a solution.", "worried", [again]);
    } else if (walk.step > 0) {
      const seen = counted(draft.cups.flatMap((cup) => cup.hidden).length, "hidden layer");
      const restart = { label: "I have restarted", press: () => this.#startOver() };
      const isStart = draft.cups.every(({ layers, capacity }) => layers.length % capacity === 0);
      const mend = isStart ? "Restart the level" : "Go back to the board that you gave me";
      const text = `This try is lost. ${mend} in your game. I remember ${seen}.`;
      shell.say(text, "worried", [restart, ...this.#corrections()]);
    } else if (draft.cups.some((cup) => cup.layers.includes(UNKNOWN))) {
      shell.say(
        "No ? can be uncovered from here. Is the board right, and is this the level’s start?",
        "worried",
        [check],
      );
    } else {
      const flip = () => this.#edit({ ...upsideDown(this.#work), link: undefined });
      const text = `This board cannot be solved. ${reason?.text ?? ""}`;
      const offers = typed ? [{ label: "Flip it", press: flip }, check] : [check];
      shell.say(typed ? `${text} Is it the right way up?` : text, "worried", offers);
    }
  }
}
