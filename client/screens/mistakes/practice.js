// One seat's errors, tried again one by one, and then summed up.

import { h, onAction } from "../../app/dom.js";
import { saved } from "../../app/storage.js";
import { iconButton } from "../../app/widgets.js";
import { nameOf, words } from "../../app/words.js";
import { drawPage } from "../../coach/page.js";
import { PuzzleView } from "../../coach/puzzle.js";
import { keepPlace, placeIn, startAtHeading } from "../../coach/puzzle-place.js";
import { optionFor } from "../../coach/puzzle-verdict.js";
import { afterAnswer, afterShowing, judge } from "./attempts.js";
import { summaryPage } from "./pages.js";
import { positionAt, stateBefore } from "./positions.js";
import { response } from "./verdict.js";

/** @import {Decision, Review} from "../../coach/review.js" */
/** @import {GameEvent} from "../../model/events.js" */
/** @import {Work} from "./attempts.js" */

const PREVIOUS = "M15 5l-7 7 7 7";
const NEXT = "M9 5l7 7-7 7";
const LIST = "M9 6h11M9 12h11M9 18h11M4.5 6v.01M4.5 12v.01M4.5 18v.01";

export class Practice {
  #at; // The summary comes after the last error.
  #work;
  #root;
  #table;
  #review;
  #errors;
  #game;
  #seat;
  #set;
  #view;

  /** @param {HTMLElement} root @param {{table: string, events: GameEvent[], review: Review}} game
   * @param {Decision[]} decisions one seat's, and at least one */
  constructor(root, { table, events, review }, decisions) {
    this.#root = root;
    this.#table = table;
    this.#review = review;
    this.#seat = decisions[0].seat;
    this.#game = stateBefore(events, this.#seat, Infinity);
    this.#errors = decisions.map((decision) => ({
      decision,
      position: positionAt(events, decision),
      deal: events.filter(({ type, seq }) => type === "dealt" && seq < decision.seq).length,
    }));
    this.#set = `${table} ${decisions.map(({ seq }) => seq)}`;
    const kept = /** @type {{at: number, work: Work[]} | undefined} */ (placeIn(this.#set));
    this.#at = kept?.at ?? 0;
    this.#work = kept?.work ?? this.#noWork();
    this.#view = new PuzzleView(root, (cards) => this.#answer(cards));
    onAction(root, {
      open: (index) => this.#goTo(Number(index)),
      previous: () => this.#goTo(this.#at - 1),
      next: () => this.#goTo(this.#at + 1),
      continue: () => this.#goTo(this.#at + 1),
      summary: () => this.#goTo(this.#errors.length),
      "show-answer": () => this.#change(afterShowing),
      "try-again": () => this.#change(({ tries, outcome }) => ({ tries, outcome })),
      restart: () => {
        this.#work = this.#noWork();
        this.#goTo(0);
      },
    });
  }

  render() {
    const { mistakes } = words;
    const [at, total] = [this.#at, this.#errors.length];
    const isMine = (saved.seats[this.#table]?.seat ?? this.#seat) === this.#seat;
    if (at === total) {
      this.#view.hide();
      const summary = summaryPage(this.#table, this.#review, this.#errors, this.#work);
      return drawPage(this.#root, mistakes.title, summary);
    }
    const error = this.#errors[at];
    const work = this.#work[at];
    const previous = iconButton("previous", mistakes.previous, PREVIOUS);
    previous.toggleAttribute("disabled", at === 0);
    const steps = [
      previous,
      iconButton("summary", mistakes.list, LIST),
      iconButton("next", at + 1 < total ? mistakes.skip : words.puzzle.finish, NEXT),
    ];
    this.#view.show({
      key: `${at} ${work.tries - Number(Boolean(work.cards))}`,
      position: error.position,
      title: mistakes.title,
      subtitle: `${mistakes.place(at + 1, total)} · ${mistakes.deal(error.deal)}`,
      steps: h("div.puzzle-steps", {}, steps),
      seat: this.#seat,
      opponent: nameOf(this.#game, 1 - this.#seat),
      note: isMine ? undefined : mistakes.inPlaceOf(nameOf(this.#game, this.#seat)),
      ...response({ ...error, table: this.#table, isLast: at + 1 === total }, work),
    });
  }

  close() {
    this.#view.close();
  }

  /** @returns {Work[]} */
  #noWork() {
    return this.#errors.map(() => ({ tries: 0 }));
  }

  /** @param {string[]} cards */
  #answer(cards) {
    const { decision } = this.#errors[this.#at];
    const chosen = optionFor(decision.options ?? [], cards);
    if (chosen) this.#change((work) => afterAnswer(work, cards, judge(decision, chosen)));
  }

  /** @param {(work: Work) => Work} change */
  #change(change) {
    this.#work[this.#at] = change(this.#work[this.#at]);
    this.#goTo(this.#at);
  }

  /** @param {number} at */
  #goTo(at) {
    this.#at = at;
    keepPlace(this.#set, { at, work: this.#work });
    this.render();
    if (at === this.#errors.length) startAtHeading(this.#root);
    else this.#view.moveFocus();
  }
}
