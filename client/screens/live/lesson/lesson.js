// The guided first game, at /learn. It is played on the real table from a recorded log, with no server.

import { openTable, showError } from "../../../app/api.js";
import { chosenPace, clock } from "../../../app/browser.js";
import { button, h, onAction } from "../../../app/dom.js";
import { loadStyles } from "../../../app/downloads.js";
import { navigate, reopen, setTitle } from "../../../app/navigation.js";
import { save, saved, saveSeat } from "../../../app/storage.js";
import { showDialog } from "../../../app/widgets.js";
import { words } from "../../../app/words.js";
import { keepFocus, listenToCards, pressKey } from "../../../table/controls.js";
import { chime, playEffects, prepareSound } from "../../../table/effects.js";
import { loadEndings } from "../../../table/endings.js";
import { describeTable, Narrator, sentenceFor } from "../../../table/narrator.js";
import { scored } from "../../../table/panels/phrases.js";
import { TableView } from "../../../table/view.js";
import { confirm } from "../dialogs.js";
import { Course } from "./course.js";
import { slotsOf, spokenText } from "./panels.js";
import { point } from "./pointer.js";
import { STEPS } from "./steps.js";
import { paintFan } from "./welcome.js";

// Here, so that a failed download is handled as this screen's own.
await Promise.all([loadEndings(), loadStyles("lesson")]);

/** @type {import("../../../app/navigation.js").Opener} */
export async function openLesson(root) {
  return new Lesson(root);
}

class Lesson {
  #narrator = new Narrator();
  #ring = h("div.ring", { hidden: true });
  #resizes = new ResizeObserver(() => this.#placeOverlays());
  /** The last step that a screen reader was told of. */
  #told = -1;
  #isOpeningGame = false;
  #isClosed = false;
  #view;
  #course;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#view = new TableView(root, (pace) => this.#draw(pace));
    this.#view.frame.classList.add("lesson");
    this.#view.main.append(this.#ring, this.#narrator.element);
    this.#course = new Course(
      savedStep(),
      { clock, pace: chosenPace },
      {
        changed: (pace) => this.#draw(pace),
        happened: (event) => this.#announce(event),
        advanced: (step) => save({ lesson: step < STEPS.length - 1 ? { step } : { step, isOver: true } }),
        corrected: () => this.#narrator.say(spokenText(this.#course)),
        found: (item) => {
          this.#narrator.say(scored([item]));
          prepareSound();
          chime([659, 880], 0.08, 0.2);
        },
      },
    );
    this.#listen();
    this.#course.session.open();
    this.#resizes.observe(this.#view.felt);
  }

  render() {
    this.#draw(chosenPace());
  }

  close() {
    this.#isClosed = true;
    this.#resizes.disconnect();
    this.#course.session.close();
    this.#view.close();
  }

  #listen() {
    const [view, course] = [this.#view, this.#course];
    const { session } = course;
    view.onKey((event) => pressKey(event, view.main, view.hand));
    listenToCards(view.hand, {
      tap: (card, isRepeat) => course.tap(card, isRepeat),
      drag: (drag) => session.drag(drag),
      drop: (card, isUpwards) => course.drop(card, isUpwards),
    });
    view.felt.addEventListener(
      "click",
      () => session.snapshot().moment.called !== undefined && session.skip(),
    );
    // The button stays in its place, so a double click would pass a step unread.
    view.main.addEventListener("click", (click) => {
      const isOnButton = click.target instanceof Element && click.target.closest("[data-action=continue]");
      if (isOnButton && click.detail < 2) course.goOn();
    });
    onAction(view.frame, {
      discard: () => session.discard(),
      describe: () => this.#narrator.say(`${describeTable(session.snapshot().state)} ${spokenText(course)}`),
      skip: () => this.#offerToSkip(),
      restart: () => confirm("restart", () => words.lesson.restart, restart),
      "play-easy": () => this.#playEasy({ isOver: true }),
    });
  }

  /** @param {number} pace */
  #draw(pace) {
    const [view, course] = [this.#view, this.#course];
    const { state, moment } = course.session.snapshot();
    if (this.#isClosed || !state.seq) return;
    view.draw(state, moment, slotsOf(course), pace);
    this.#placeOverlays();
    setTitle({ subject: words.lesson.title });
    if (course.isReady && this.#told !== course.index) this.#tellStep();
    keepFocus(view.main, view.hand);
  }

  #placeOverlays() {
    const { session, step, isReady } = this.#course;
    point(this.#ring, this.#view, session.snapshot().state, isReady ? step.points : undefined);
    paintFan(this.#view.felt);
  }

  #tellStep() {
    const [{ main, hand }, isFirst] = [this.#view, this.#told < 0];
    this.#told = this.#course.index;
    // A live region is not heard as it arrives, so the first words are given the focus.
    if (!isFirst) this.#narrator.say(spokenText(this.#course));
    /** @type {HTMLElement | null} */
    const next = main.querySelector(isFirst ? ".says" : ".tutor .primary");
    const focused = document.activeElement;
    if (isFirst || focused === document.body || hand.contains(focused)) next?.focus({ preventScroll: true });
  }

  /** The coach, and not the table, says what to do at a turn.
   * @param {import("../../../model/events.js").GameEvent} event */
  #announce(event) {
    const { state } = this.#course.session.snapshot();
    if (event.type !== "turn") this.#narrator.say(sentenceFor(event, state));
    if (chosenPace() || event.type === "game_won") playEffects(event, state, this.#view.main);
  }

  /** The place is kept, so that a skipped lesson can be taken up again. */
  #offerToSkip() {
    const dialog = showDialog(() => {
      const [{ skip, buttons }, easy] = [words.lesson, words.levels.easy.name];
      const ways = [
        button("play-easy", buttons.game(easy), { class: "primary" }),
        button("go-home", words.home),
        button("keep-learning", words.lesson.restart.keep, { "data-closes": true }),
      ];
      return [skip.question, h("p", {}, skip.about(easy)), h("div.ways-on", {}, ways)];
    });
    const skipped = () => ({ step: this.#course.index, isOver: true });
    onAction(dialog, {
      "play-easy": () => this.#playEasy(skipped(), dialog),
      "go-home": () => {
        save({ lesson: skipped() });
        navigate("/");
      },
    });
  }

  /** A standard game, whatever level and house rules are saved.
   * @param {Record<string, unknown>} lesson what to remember of it @param {HTMLDialogElement} [dialog] */
  async #playEasy(lesson, dialog) {
    if (this.#isOpeningGame) return;
    this.#isOpeningGame = true;
    try {
      const table = await openTable({ players: ["human", "easy"] });
      saveSeat(table, { hasTips: true });
      save({ lesson });
      if (!this.#isClosed) navigate(`/t/${table}`);
    } catch (error) {
      dialog?.close(); // It would cover the message.
      showError(error);
      this.#isOpeningGame = false;
    }
  }
}

function savedStep() {
  const { step } = saved.lesson;
  return typeof step === "number" && step in STEPS ? step : 0;
}

function restart() {
  save({ lesson: saved.lesson.isOver ? { isOver: true } : {} });
  reopen();
}
