// The screen of a live table. It draws a session's snapshots, and turns its news into sounds and messages.

import { chosenPace, clock, platform } from "../../app/browser.js";
import { onAction, toast } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { keepsTurns } from "../../app/my-tables.js";
import { setTitle } from "../../app/navigation.js";
import { notesFor, saved, saveSeat } from "../../app/storage.js";
import { explainFailedDownload } from "../../app/updates.js";
import { closeDialog, refreshDialog } from "../../app/widgets.js";
import { loadWords, spokenList, words } from "../../app/words.js";
import { isThreeOrFour } from "../../model/state.js";
import { Connection } from "../../session/connection.js";
import { Session } from "../../session/session.js";
import { keepFocus } from "../../table/controls.js";
import { playEffects } from "../../table/effects.js";
import { awaitsEndings } from "../../table/endings.js";
import { Narrator, sentenceFor } from "../../table/narrator.js";
import { who } from "../../table/panels/phrases.js";
import { TableView } from "../../table/view.js";
import { listenToPlayer } from "./actions.js";
import { Extras, opensSlowTable, opensVariant } from "./extras.js";
import { newsOf, slotsOf } from "./slots.js";

/** @import {GameEvent, Option} from "../../model/events.js" */
/** @import {Options, Timekeeper} from "./types.js" */

const NOTICE_MS = 8000;

export class LiveTable {
  /** @type {typeof import("../../coach/explanation.js") | undefined} */
  #coach;
  /** The first move that a stand-in makes is shown for a while, once the tab is in view. */
  #notice = { seat: /** @type {number | null} */ (null), isTimed: false };
  /** @type {GameEvent[]} those that came before the words for them */
  #untold = [];
  /** @type {Timekeeper | undefined} */
  #timekeeper;
  #narrator = new Narrator();
  #closing = new AbortController();
  /** @type {import("./days.js").Days | undefined} */
  #days;
  /** @type {ReturnType<import("./types.js").Attach> | undefined} */
  #addition;
  #options;
  #extras;
  #view;
  #session;

  /** @param {HTMLElement} root @param {Options} options */
  constructor(root, options) {
    const { table, seat } = options;
    const transport = new Connection(table, seat?.token, platform);
    this.#options = options;
    this.#extras = new Extras(options, (fetched) => this.#take(fetched));
    this.#view = new TableView(root, (pace) => this.#draw(pace));
    this.#view.main.append(this.#narrator.element);
    this.#session = new Session(
      {
        seat: seat?.seat ?? null,
        transport,
        clock,
        pace: chosenPace,
        isInView: () => !document.hidden,
        notes: notesFor(table),
        gate: this.#gate,
      },
      {
        changed: (pace) => {
          this.#extras.fetchWhatIsDue(this.#session.snapshot());
          this.#extras.fetched.others?.follow();
          this.#noteProgress();
          this.#draw(pace);
        },
        happened: (event) => this.#announce(event),
        reacted: (seat, reaction) => this.#sayReaction(seat, reaction),
        hinted: (hint) => this.#sayHint(hint),
        refused: (error) => toast(this.#refusalText(error)),
        claimRefused: () => this.#narrator.say(this.#timekeeper?.timing().prompt || ""),
        renamed: () => {
          this.#narrator.element.replaceChildren(); // It may hold a name that is now hidden.
          this.render();
        },
        kept: () => toast(words.kept),
        warned: () => {
          closeDialog(); // It would cover the warning.
          this.#timekeeper?.warned?.();
        },
        rematchStarted: options.follow,
        ended: options.ended,
      },
    );
    listenToPlayer(this.#session, this.#view, this.#narrator, options.follow);
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", () => this.#showOrHide(), { signal });
    onAction(this.#view.frame, {
      copy: (url) => this.#extras.fetched.waiting?.copyLink(url),
      share: (url) => this.#extras.fetched.waiting?.shareLink(url),
    });
    this.#session.open();
    if (options.isUnwanted) this.#session.sendUntilAnswered("cancel");
    this.#extras.fetchWhatIsDue(this.#session.snapshot());
  }

  get state() {
    return this.#session.snapshot().state;
  }

  get isAnyoneAway() {
    return this.#session.snapshot().presence.away.length > 0;
  }

  render() {
    this.#draw(chosenPace());
  }

  close() {
    this.#closing.abort();
    this.#untold = [];
    this.#session.close();
    this.#view.close();
  }

  /** @param {import("./types.js").Fetched} fetched what has just been downloaded */
  #take({ timeModule, daysModule, addition, hasVariant }) {
    const [{ table }, { signal }] = [this.#options, this.#closing];
    if (addition && !signal.aborted) {
      const parts = { session: this.#session, view: this.#view, narrator: this.#narrator };
      this.#addition = addition.attach({ table, signal, ...parts });
    }
    if (daysModule) this.#days = new daysModule.Days(table, this.#session, this.#view, this.#narrator);
    if (daysModule || hasVariant) this.#session.refresh();
    if (timeModule) {
      this.#timekeeper = timeModule.attach(table, this.#session, this.#view, this.#narrator);
      this.#session.keepTime(timeModule.Timer);
    }
    for (const event of this.#untold.splice(0)) this.#announce(event);
    this.render();
  }

  /** A variant's events wait for what draws them, and a slow table's for `days.js`, which paces them.
   * @type {import("../../model/pacer.js").Gate} */
  #gate = (event, historyEnds) => {
    if (opensVariant(event) && !this.#extras.fetched.hasVariant) return "wait";
    if (this.#days) return this.#days.gate(event, historyEnds);
    return opensSlowTable(event) ? "wait" : undefined;
  };

  /** Such a state can be neither drawn nor told yet. */
  #awaitsDownload() {
    const { state } = this;
    const awaitsOutcome = (state.result || state.closed) && !this.#extras.fetched.outcome;
    return awaitsOutcome || awaitsEndings(state) || (isThreeOrFour(state) && !this.#addition);
  }

  /** @param {number} pace */
  #draw(pace) {
    if (this.#closing.signal.aborted || this.#awaitsDownload()) return;
    const snapshot = this.#session.snapshot();
    const { state, choice, presence } = snapshot;
    const timing = this.#timekeeper?.timing() ?? {};
    const hint = Array.isArray(choice.hint) ? this.#coach?.hintText(choice.hint, state) : undefined;
    const data = {
      ...snapshot,
      ...this.#options,
      ...this.#extras.fetched,
      timing,
      added: /** @type {import("./types.js").Added} */ ({}),
      hint,
      stoodInFor: this.#notice.seat,
    };
    Object.assign(data, this.#days?.changesTo(data));
    data.added = this.#addition?.(data) ?? {};
    this.#view.draw(data.state, data.moment, slotsOf(data), pace);
    refreshDialog();
    keepFocus(this.#view.main, this.#view.hand);
    for (const [topic, news] of Object.entries(newsOf(data))) this.#narrator.report(topic, news);
    const isMyTurn = choice.action === "shuffle" ? !presence.away.length : choice.action;
    const call =
      timing.warning || data.added.call || ((this.#days?.isMyTurn ?? isMyTurn) && words.prompts.play);
    setTitle({ subject: call && document.hidden ? `● ${call}` : "" });
  }

  /** The home page tells of a game that ends while this page is not there to show it. */
  #noteProgress() {
    const [{ state }, { table, seat }] = [this, this.#options];
    const isOver = Boolean(state.result || state.closed) || state.me === null;
    const awaitsEnd = Boolean(saved.seats[table]?.awaitsEnd);
    if (!seat || !state.seq || !(awaitsEnd || keepsTurns(state)) || (isOver && document.hidden)) return;
    if (awaitsEnd === isOver) saveSeat(table, { awaitsEnd: !isOver });
  }

  /** @param {GameEvent} event */
  #announce(event) {
    if (this.#awaitsDownload()) {
      this.#untold.push(event);
      return;
    }
    const { closed } = this.state;
    this.#days?.happened(event);
    this.#timekeeper?.happened?.(event);
    if (!document.hidden) this.#narrator.say(sentenceFor(event, this.state));
    const isHeard = document.hidden ? event.type === "shuffled" : chosenPace() || event.type === "game_won";
    if (isHeard && !closed) playEffects(event, this.state, this.#view.main);
    if ("stand_in" in event && !this.#notice.isTimed) {
      this.#notice.seat = event.seat;
      this.#timeNotice();
    }
  }

  /** @param {string} error */
  #refusalText(error) {
    if (error !== "no_rematch") return words.errors[error] ?? words.errors.refused;
    return isThreeOrFour(this.state) ? words.sides.noRematchNow : words.rematch.refused;
  }

  #showOrHide() {
    if (document.hidden) this.#session.skip();
    this.#timeNotice();
    this.#session.refresh();
  }

  #timeNotice() {
    const notice = this.#notice;
    if (notice.seat === null || notice.isTimed || document.hidden) return;
    notice.isTimed = true;
    this.#narrator.say(words.standIn.notice(who(this.state, notice.seat)));
    clock.after(NOTICE_MS, () => {
      notice.seat = null;
      this.render();
    });
  }

  /** @param {number} seat @param {string} reaction */
  #sayReaction(seat, reaction) {
    if (saved.reactions)
      this.#narrator.say(words.labelled(who(this.state, seat).name, words.reactions[reaction] ?? ""));
  }

  /** @param {Option[]} hint */
  async #sayHint(hint) {
    const downloads = Promise.all([loadModule("coach/explanation.js"), loadWords(["advice"])]);
    [this.#coach] = await downloads.catch(() => []);
    if (this.#session.snapshot().choice.hint !== hint) return; // I have moved meanwhile.
    if (this.#coach) {
      this.#narrator.say(this.#coach.hintText(hint, this.state, spokenList));
      this.render();
    } else {
      this.#session.dropHint();
      explainFailedDownload();
    }
  }
}
