// A live table: it joins the socket to the pacer and the view, and sends the player's moves.

import { toast } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { noteShuffle, saved, saveSeat } from "../../app/storage.js";
import { refreshDialog } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { chosenPace, Pacer } from "../../model/pacer.js";
import { newState } from "../../model/state.js";
import { Choice } from "../../session/choice.js";
import { ClaimClock } from "../../session/claim-clock.js";
import { Connection } from "../../session/connection.js";
import { Presence } from "../../session/presence.js";
import { playEffects } from "../../table/effects.js";
import { Narrator, sentenceFor } from "../../table/narrator.js";
import { spokenList, who } from "../../table/panels/phrases.js";
import { TableView } from "../../table/view.js";
import { listenToPlayer } from "./actions.js";
import { keepFocus } from "./controls.js";
import { Counting } from "./counting.js";
import { Extras } from "./extras.js";
import { newsOf, slotsOf } from "./slots.js";

/** @import {Frame, GameEvent, Move, Option} from "../../model/events.js" */

/**
 * @typedef {object} Options
 * @property {string} table
 * @property {import("../../app/storage.js").Seat} [seat] none for a spectator
 * @property {boolean} [mayJoin]
 * @property {boolean} [isTv]
 * @property {(table: string) => void} follow goes on to the rematch
 * @property {(code: number) => void} refused
 */

export class Session {
  /** @type {import("../../model/beats.js").Moment} */
  moment = {};
  /** @type {GameEvent[]} as this page received them, for checking the deals */
  events = [];
  isReconnecting = false;
  presence = new Presence(() => this.render());
  extras = new Extras(this);
  claimClock = new ClaimClock(this);
  narrator = new Narrator();
  pacer = new Pacer(this);
  #ended = new AbortController();
  /** @type {Move | null} */
  #unanswered = null;
  #arrivedAt = 0; // the table's newest event when this page came to it

  /** @param {HTMLElement} root @param {Options} options */
  constructor(root, options) {
    this.options = options;
    this.state = newState(options.seat?.seat ?? null);
    this.choice = new Choice(this.state);
    this.view = new TableView(root, (pace) => this.draw(pace));
    this.view.main.append(this.narrator.element);
    this.connection = new Connection(options.table, options.seat?.token, {
      heard: (frame) => this.#hear(frame),
      lost: () => this.#setReconnecting(true),
      refused: options.refused,
    });
    this.counting = new Counting(this.view.main, this);
    listenToPlayer(this);
    const onVisibility = () => {
      if (document.hidden) this.pacer.skip();
      this.render();
    };
    document.addEventListener("visibilitychange", onVisibility, this.#ended);
  }

  render() {
    this.draw(chosenPace());
  }

  close() {
    this.#ended.abort();
    this.connection.close();
    this.pacer.stop();
    this.view.close();
    this.claimClock.stop();
  }

  /** @param {number} pace */
  draw(pace) {
    if (!this.#ended.signal.aborted) this.#keepUp();
    if (this.#ended.signal.aborted) return;
    this.claimClock.keepTime();
    this.view.draw(this.state, this.moment, slotsOf(this), pace);
    refreshDialog();
    keepFocus(this.view.main, this.view.hand);
    for (const [topic, news] of Object.entries(newsOf(this))) this.narrator.report(topic, news);
    const call = this.claimClock.warning || (this.choice.action && words.prompts.play);
    document.title = call && document.hidden ? `● ${call} · Fifteen Two` : "Fifteen Two";
  }

  /** @param {GameEvent} event */
  tell(event) {
    if (document.hidden || this.#ended.signal.aborted) return;
    this.narrator.say(sentenceFor(event, this.state));
    if (chosenPace() || event.type === "game_won") playEffects(event, this.state.me, this.view.main);
  }

  /** Answers the open turn, once, if it asks for this kind of move. @param {Move} move */
  answer(move) {
    if (this.choice.action !== move.type) return;
    this.choice.move = { ...move, turn: this.choice.turn?.seq };
    this.connection.send(this.choice.move);
    this.render();
  }

  /** Sends what is safe to send twice, now and after any reconnect. @param {"resign" | "rematch"} type */
  sendUntilAnswered(type) {
    this.#unanswered = { type };
    this.connection.send(this.#unanswered);
  }

  askForHint() {
    this.choice.hint = [];
    this.connection.send({ type: "hint", turn: this.choice.turn?.seq });
    this.render();
  }

  /** Does what the table, as it now stands, asks of the page and not of the player. */
  #keepUp() {
    const [{ state, options }, opening] = [this, this.events[0]];
    if (!this.choice.isFor(state)) this.choice = new Choice(state);
    if (this.choice.action === "shuffle" && opening.type === "table_opened") {
      this.answer({ type: "shuffle", nonce: noteShuffle(options.table, opening.commitment) });
    }
    this.extras.fetchWhatIsDue();
    if (state.nextTable && state.seq > this.#arrivedAt) {
      this.close();
      options.follow(state.nextTable);
    }
  }

  /** @param {Frame} frame */
  #hear(frame) {
    this.presence.hear(frame);
    switch (frame.type) {
      case "welcome":
        this.claimClock.setClock(frame);
        this.#resume(frame.seq);
        break;
      case "events":
        this.events.push(...frame.events.filter(({ seq }) => seq > this.events.length));
        if (frame.events.some((event) => this.#answersMyShuffle(event)))
          saveSeat(this.options.table, { sawShuffle: true });
        this.pacer.play(frame.events);
        break;
      case "reaction":
        if (saved.reactions)
          this.narrator.say(
            words.labelled(who(this.state, frame.seat).name, words.reactions[frame.reaction] ?? ""),
          );
        break;
      case "hint":
        this.#showHint(frame.turn, frame.options);
        break;
      case "error":
        // A move that was sent twice is stale the second time, and the first stands.
        if (frame.error !== "stale_turn") this.#takeBack(frame.error, frame.turn);
        else if (this.#isShuffle(frame.turn)) saveSeat(this.options.table, { sawShuffle: false });
    }
  }

  /** @param {number} seq the table's newest event */
  #resume(seq) {
    this.#arrivedAt ||= seq;
    this.pacer.catchUpTo(seq);
    for (const move of [this.choice.move, this.#unanswered]) if (move) this.connection.send(move);
    if (this.choice.hint?.length === 0) this.askForHint();
    this.#setReconnecting(false);
  }

  /** A shuffle made while this page was cut off may be another device's. @param {GameEvent} event */
  #answersMyShuffle(event) {
    if (this.pacer.isHistory(event)) return false;
    return event.type === "shuffled" && event.seat === this.state.me && this.choice.move?.type === "shuffle";
  }

  /** @param {number} [seq] */
  #isShuffle(seq = 0) {
    const event = this.events[seq - 1];
    return event?.type === "turn" && event.action === "shuffle";
  }

  /** @param {boolean} isReconnecting */
  #setReconnecting(isReconnecting) {
    this.isReconnecting = isReconnecting;
    this.render();
  }

  /** @param {string} error @param {number} [turn] of the refused message */
  #takeBack(error, turn) {
    if (turn === this.choice.turn?.seq) this.choice = new Choice(this.state);
    if (turn || error === "rate_limited") toast(words.errors[error] ?? words.errors.refused);
    this.render();
  }

  /** @param {number} turn @param {Option[]} options */
  async #showHint(turn, options) {
    this.extras.reasons = await loadModule("coach/reasons.js").catch(() => null);
    if (!this.extras.reasons) return this.#takeBack("offline", turn);
    if (this.choice.turn?.seq !== turn) return;
    this.choice.takeHint(options);
    this.narrator.say(this.extras.reasons.hintText(options, this.state, spokenList));
    this.render();
  }
}
