// Shows one pour at a time, follows the pour that was really made, and gets the next advice.

import { onlyRefusal, Refusal } from "../service/failures.js";
import { button, enable, html, icon, set, tool } from "../ui/dom.js";
import { Latest } from "../ui/latest.js";
import { percent, sentences, t } from "../ui/words.js";
import { colorName } from "../water-sort/color-names.js";
import { isFinished } from "../water-sort/goal.js";
import { describeEffects } from "../water-sort/phrases.js";
import { answered, largerPours, retractions } from "./answers.js";
import { aboutDeadEnd } from "./dead-end.js";
import { aboutFinish, aboutStep, pourFigure, questionFigure } from "./directions.js";
import { QuestionPanel } from "./question-panel.js";
import { blankWork } from "./saved.js";
import { StepBoard } from "./step-board.js";
import {
  actionOf,
  advised,
  atStep,
  isAtStart,
  moved,
  question,
  replay,
  steppedBack,
  withoutPlan,
} from "./walk.js";
import { fetchAdvice, findWaysOut } from "./ways-out.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Offer } from "../ui/shell.js" */
/** @import { Pour } from "../water-sort/rules.js" */
/** @import { Place } from "./draft.js" */
/** @import { ViewContext } from "./open.js" */
/** @import { Work } from "./saved.js" */
/** @import { Progress } from "./walk.js" */

export class Steps {
  #context;
  #work;
  #isFollowing;
  #requests;
  #board;
  #panel;
  /** @type {Place | undefined} The `?` that the player is being asked about. */
  #asked;
  #restart = tool("restart", t("tool-restart"), () =>
    this.#update(moved(this.#work, { action: "restart" })),
  );
  #back = tool("back", t("step-back"), () => this.#update(steppedBack(this.#work)));
  #other = tool("other-pour", t("step-other"), () => this.#askForPour());
  #next = button({ class: "primary wide" }, [t("step-next"), icon("play")], () => this.#stepOn());

  /**
   * @param {ViewContext} context
   * @param {Work} work
   */
  constructor(context, work) {
    const { shell, signal } = context;
    this.#context = context;
    this.#work = work;
    this.#isFollowing = context.isFollowing;
    this.#requests = new Latest(signal);
    this.#board = new StepBoard(signal, {
      pour: (pour) => this.#pour(pour),
      lift: (cup) => this.#askForPour(cup),
      refuse: (why) => shell.say(why, "worried", [this.#cancel]),
    });
    this.#panel = new QuestionPanel(signal, (name, count, colours) => {
      const { draft, walk } = this.#work;
      if (!this.#asked) return;
      this.#update(answered({ draft: { ...draft, colours }, walk }, this.#asked, name, count));
    });
    shell.setLeftCorner();
    shell.setRightCorner(tool("edit", t("step-board"), () => this.#edit()));
    shell.setStage(html("div", { class: "workspace steps" }, this.#board.element));
    shell.setTools([this.#restart, this.#back, this.#other, this.#next]);
    document.addEventListener("keydown", (event) => this.#press(event), { signal, capture: true });
    this.#show();
  }

  get #check() {
    return { label: t("step-check"), press: () => this.#edit() };
  }

  get #cancel() {
    return { label: t("step-cancel"), press: () => this.#show() };
  }

  /** @param {KeyboardEvent} event */
  #press({ key, altKey, ctrlKey, metaKey, repeat }) {
    const isTaken = this.#asked || document.querySelector("dialog[open]");
    if (isTaken || altKey || ctrlKey || metaKey || repeat) return;
    if (key === "Escape") this.#show();
    if (this.#board.isChoosing) return;
    if (key === "ArrowLeft") this.#back.click();
    if (key === "ArrowRight") this.#next.click();
  }

  #edit() {
    this.#context.open({ ...this.#work, view: "board" });
  }

  #stepOn() {
    this.#update(atStep(this.#work, this.#work.walk.step + 1), true);
  }

  /** @param {number} [lifted] The cup that the player has tapped, if they began with that. */
  #askForPour(lifted) {
    const text =
      lifted === undefined ? t("step-which-pour") : t("step-which-receiver", { cup: lifted + 1 });
    // While a layer is asked for, no other pour can be meant than the one that uncovered it.
    if (this.#asked) this.#update(steppedBack(this.#work));
    this.#requests.next();
    this.#board.choose();
    this.#context.shell.say(text, "calm", [this.#cancel]);
  }

  /** @param {Pour} pour A legal one. */
  #pour({ from, to }) {
    const advice = replay(this.#work).turns[this.#work.walk.step];
    if (advice?.from === from && advice.to === to) this.#stepOn();
    else this.#update(moved(this.#work, { from, to }), true);
  }

  /**
   * @param {Progress} progress
   * @param {boolean} [isOneOn] Whether it is reached by making a move.
   */
  #update({ draft, walk }, isOneOn = false) {
    this.#work = { ...this.#work, draft, walk };
    this.#isFollowing = false;
    if (this.#context.save(this.#work)) this.#show(isOneOn);
  }

  #show(isOneOn = false) {
    const [{ shell }, { draft, walk }, signal] = [this.#context, this.#work, this.#requests.next()];
    const { positions, turns } = replay(this.#work);
    const [position, before] = [positions[walk.step], positions[walk.step - 1]];
    const [made, coming] = [isOneOn ? turns[walk.step - 1] : undefined, turns[walk.step]];
    if (!position) return;
    const asked = (this.#asked = question(position));
    const [isOver, isBeforeEdit] = [
      isFinished(position),
      actionOf(walk.moves[walk.step]) === "edit",
    ];
    // The colours, the offers and the cups are about to go, or to stop taking keys.
    const hadFocus = document.activeElement?.closest(".asking, .offers, .slot, .tools .primary");
    enable(this.#restart, !isAtStart(walk));
    enable(this.#back, walk.step > 0);
    enable(this.#other, asked ? Boolean(turns[walk.step - 1]) : !isOver);
    enable(this.#next, Boolean(coming) || isBeforeEdit);

    if (asked) this.#panel.show(draft, asked.most);
    shell.setTray(asked ? this.#panel.element : "");
    this.#board.show(draft, position, made, asked ? { from: asked.cup } : coming);
    this.#board.allowTaps(!asked && !isOver);
    set(shell.element, { "data-asking": Boolean(asked) });
    if (hadFocus && asked) this.#panel.focus();
    else if (hadFocus) this.#next.focus({ preventScroll: true });

    const { chance, isSure } = walk.plan ?? {};
    if (!coming || chance === undefined) shell.stamp();
    else shell.stamp(isSure ? t("step-sure") : t("step-chance", { percent: percent(chance) }));
    shell.setCounter(coming ? pourFigure(coming, draft) : asked ? questionFigure(asked) : "");
    if (asked) {
      const text = t("question-color", { cup: asked.cup + 1 });
      shell.say(text, "calm", this.#corrections());
    } else if (isBeforeEdit) {
      const goOn = { label: t("step-go-on"), press: () => this.#update(withoutPlan(this.#work)) };
      shell.say(t("step-before-edit"), "calm", [goOn]);
    } else if (coming) {
      const effects = before && made ? describeEffects(before, made, position) : [];
      shell.say(sentences(...effects, aboutStep(this.#work, coming)), "calm", this.#corrections());
    } else if (isOver) {
      const another = { label: t("finish-another"), press: () => this.#context.open(blankWork()) };
      shell.say(aboutFinish(walk, position), "glad", [another]);
    } else {
      this.#getAdvice(signal);
    }
    this.#board.bringIntoView();
  }

  /** What the player may want to say of the last pour. @returns {Offer[]} */
  #corrections() {
    const offers = retractions(this.#work).map(({ name, hasMoved, progress }) => ({
      label: hasMoved ? t("correct-fewer") : t("correct-color", { color: colorName(name) }),
      press: () => this.#update(progress),
    }));
    const larger = largerPours(this.#work).map(({ layers, progress }) => ({
      label: t("layer-count", { count: layers }),
      press: () => this.#update(progress),
    }));
    const text = t("question-moved");
    const press = () => this.#context.shell.say(text, "calm", [...larger, this.#cancel]);
    return larger.length > 0 ? [...offers, { label: t("correct-more"), press }] : offers;
  }

  /** @param {AbortSignal} signal */
  #getAdvice(signal) {
    const [{ shell }, work] = [this.#context, this.#work];
    shell.say(t("step-thinking"));
    shell.ask(
      signal,
      () => fetchAdvice(work, signal).catch(onlyRefusal),
      (advice) => {
        if (advice instanceof Refusal) {
          shell.say(advice.message, "worried", [...this.#corrections(), this.#check]);
        } else if (advice.moves?.length) {
          this.#work = { ...work, ...advised(work, advice) };
          // The tab that is in use saves its own advice, and would take this for news.
          if (this.#isFollowing || this.#context.save(this.#work)) this.#show();
        } else if (advice.status === "stuck") {
          this.#offerWaysOut(advice, signal);
        } else {
          const again = { label: t("try-again"), press: () => this.#show() };
          shell.say(t("step-out-of-time"), "worried", [again]);
        }
      },
    );
  }

  /**
   * @param {Schemas["Advice"]} advice It says that the board is stuck.
   * @param {AbortSignal} signal
   */
  #offerWaysOut(advice, signal) {
    const [{ shell, open }, work] = [this.#context, this.#work];
    const take = (/** @type {Progress} */ progress) => this.#update(progress);
    shell.ask(
      signal,
      () => findWaysOut(work, signal),
      (ways) => {
        const [text, mood, offers] = aboutDeadEnd(work, advice, ways, { open, take });
        const all = [...offers, ...this.#corrections()];
        shell.say(text, mood, all.length > 0 ? all : [this.#check]);
      },
    );
  }
}
