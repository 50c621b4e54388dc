// What a slow table adds to the screen: catching up, a show that waits for Next deal, and the last show.

import { chosenPace, clock } from "../../app/browser.js";
import { button, h, onAction } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { isForTabOnly, saved, saveSeat } from "../../app/storage.js";
import { loadWords, spoken, words } from "../../app/words.js";
import { isShow, isUndealt, myAction, newState } from "../../model/state.js";
import { Choice } from "../../session/choice.js";
import { loadEndings } from "../../table/endings.js";
import { describeTable, sentenceFor } from "../../table/narrator.js";
import { who } from "../../table/panels/phrases.js";
import { promptOf } from "../../table/panels/prompt.js";

/** @import {GameEvent} from "../../model/events.js" */
/** @import {Data} from "./slots.js" */

/** @type {[typeof import("../../session/catch-up.js"), ...unknown[]]} An import could not be tried again. */
const [{ CatchUp }] = await Promise.all([
  loadModule("session/catch-up.js"),
  loadWords(["days"]),
  loadStyles("days"),
  loadEndings(), // A show that could not be drawn yet would pass unseen.
]);

const NO_CHOICE = new Choice(newState(null)).snapshot();
const CAPTIONED = ["discarded", "starter_cut", "card_played", "go", "counted", "replaced"];

export class Days {
  /** @type {GameEvent | null} the last move that was played in catching up */
  #captioned = null;
  /** @type {GameEvent & {type: "card_played"} | null} the last of another's, if it was laid while I was not looking */
  #missedCard = null;
  #hasIntroduced = false;
  #wasLaidForMe = false; // my last card in this deal, while this page looked on
  #lastHappened = 0;
  #catchUp;
  #narrator;
  #state;

  /**
   * @param {string} table
   * @param {import("../../session/session.js").Session} session
   * @param {import("../../table/view.js").TableView} view
   * @param {import("../../table/narrator.js").Narrator} narrator
   */
  constructor(table, session, view, narrator) {
    this.#narrator = narrator;
    this.#state = session.snapshot().state;
    this.#catchUp = new CatchUp(session, {
      clock,
      pace: chosenPace,
      isInView: () => !document.hidden,
      hurry: () => this.#skip(),
      bookmark: { read: () => saved.seats[table]?.seen, write: (seen) => saveSeat(table, { seen }) },
    });
    onAction(view.frame, {
      continue: () => this.#catchUp.nextDeal(),
      skip: () => this.#skip(),
      "last-show": () => this.#lookBack(true),
      back: () => this.#lookBack(false),
    });
    view.onKey(({ key, repeat }) => {
      if (key !== "Escape" || repeat) return;
      if (this.#catchUp.lookingBack) this.#lookBack(false);
      else if (this.#catchUp.isCatchingUp) this.#skip();
    });
  }

  get gate() {
    return this.#catchUp.gate;
  }

  /** Whether or not the table that is shown has got that far. */
  get isMyTurn() {
    return Boolean(myAction(this.#catchUp.present));
  }

  /** Call it before the event's own sentence is said. @param {GameEvent} event */
  happened(event) {
    const catchUp = this.#catchUp;
    if (catchUp.isMissed && !this.#hasIntroduced) this.#narrator.say(`${words.days.since}.`);
    this.#hasIntroduced = catchUp.isMissed;
    this.#lastHappened = event.seq;
    if (CAPTIONED.includes(event.type)) this.#captioned = event;
    if (event.type === "card_played")
      this.#missedCard = catchUp.isMissed && event.seat !== this.#state.me ? event : null;
    if (event.type === "dealt") [this.#captioned, this.#wasLaidForMe] = [null, false];
    if (event.type === "counted" && event.seat === this.#state.me) this.#wasLaidForMe = false;
    if (event.type === "discarded" && catchUp.isMissed) this.#narrator.say(this.#caption());
    if (this.#isLaidForMe(event)) {
      this.#wasLaidForMe = true;
      this.#narrator.say(words.days.unasked);
    }
  }

  /** What to draw differently. Call it for each drawing. @param {Data} data @returns {Partial<Data>} */
  changesTo(data) {
    const { state, presence } = data;
    this.#noteDrawn(data);
    // To be away is the usual thing here. It matters only to someone who is about to join.
    const away = state.me === null && isUndealt(state) ? presence.away : [];
    return { presence: { ...presence, away }, ...this.#stageOf(data) };
  }

  /** @param {Data} data */
  #noteDrawn({ state, time }) {
    const catchUp = this.#catchUp;
    catchUp.noteDrawn(time?.now);
    if (this.#lastHappened < state.seq)
      [this.#captioned, this.#missedCard, this.#wasLaidForMe] = [null, null, false];
    if (!catchUp.isMissed) [this.#captioned, this.#hasIntroduced] = [null, false];
    this.#tellOfHeldShow(catchUp.isShowHeld && !document.hidden);
  }

  /** The last show, a replay, a show that waits, or the present. @param {Data} data @returns {Partial<Data>} */
  #stageOf(data) {
    const { lookingBack, isCatchingUp, isShowHeld, offersLastShow } = this.#catchUp;
    if (lookingBack) {
      const { scores, backPegs, rows, result } = data.state;
      const slow = { footer: lookingBackPrompt(lookingBack.rows.length) };
      const state = { ...lookingBack, scores, backPegs, rows, result };
      return { state, moment: {}, picks: [], choice: NO_CHOICE, slow };
    }
    if (isCatchingUp)
      return { choice: NO_CHOICE, slow: { footer: catchingUpPrompt(this.#captionFor(data)) } };
    if (isShowHeld) return { slow: { footer: heldPrompt(this.#wasLaidForMe && words.days.unasked) } };
    const hasRoom = !isShow(data.state) && data.choice.lifted.length < data.state.thrown;
    const action = offersLastShow && hasRoom && button("last-show", words.days.lastShow, { class: "quiet" });
    return { slow: { note: this.#note(data), action } };
  }

  /** @param {Data} data */
  #note({ state, isReconnecting }) {
    const { days } = words;
    const isWaiting =
      state.me !== null && state.rows.length > 0 && state.awaited.length > 0 && !myAction(state);
    if (isReconnecting) return "";
    // Its caption went as soon as the card had landed.
    const card = this.#missedCard;
    if (card && state.count && myAction(state) === "play")
      return words.say.lays(who(state, card.seat), spoken(card.card));
    return [this.#wasLaidForMe && days.unasked, isWaiting && !isForTabOnly() && days.mayClose]
      .filter(Boolean)
      .join(" ");
  }

  /** @param {Data} data */
  #captionFor({ state, moment }) {
    return moment.pack || state.shown.length ? promptOf({ ...state, awaited: [] }, moment) : this.#caption();
  }

  #caption() {
    const [event, state] = [this.#captioned, this.#state];
    if (!event) return "";
    if ("seat" in event && this.#catchUp.isByClock(event)) return words.days.byClock(who(state, event.seat));
    if (event.type === "discarded") return words.days.discards(who(state, event.seat), state.thrown);
    return this.#isLaidForMe(event) ? words.days.unasked : sentenceFor(event, state);
  }

  /** @param {GameEvent} event */
  #isLaidForMe(event) {
    return "seat" in event && event.seat === this.#state.me && this.#catchUp.isUnasked(event);
  }

  /** A show that was there on arrival has not been read out. @param {boolean} isHeld */
  #tellOfHeldShow(isHeld) {
    const state = this.#state;
    const unheard = isHeld && this.#lastHappened < state.seq && `${describeTable(state)}.`;
    this.#narrator.report("show", isHeld && state.me !== null ? `${unheard || ""} ${words.days.held}` : "");
  }

  #skip() {
    this.#catchUp.skip();
    // The animation that was cut short ends first.
    clock.after(0, () => this.#narrator.say(`${words.days.skipped} ${describeTable(this.#state)}`));
  }

  /** @param {boolean} isWanted */
  #lookBack(isWanted) {
    this.#catchUp.lookBack(isWanted);
    this.#narrator.say(describeTable(this.#catchUp.lookingBack ?? this.#state));
  }
}

/** @param {string | false} caption */
function catchingUpPrompt(caption) {
  const { since, skip } = words.days;
  return h(
    "div.prompt.past",
    { "data-key": "catching-up" },
    h("p", {}, h("strong", {}, since), h("span", {}, caption)),
    h("div.actions", {}, button("skip", skip)),
  );
}

/** @param {number} deal */
function lookingBackPrompt(deal) {
  const { showOf, back } = words.days;
  return h(
    "div.prompt.past",
    { "data-key": "looking-back" },
    h("p", {}, h("strong", {}, showOf(deal))),
    h("div.actions", {}, button("back", back)),
  );
}

/** @param {string | false} note */
function heldPrompt(note) {
  return h(
    "div.prompt",
    {},
    h("p", {}, note || words.prompts.pointAtItem),
    h("div.actions", {}, button("continue", words.nextDeal, { class: "primary" })),
  );
}
