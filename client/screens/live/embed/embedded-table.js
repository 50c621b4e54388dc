// A spectator's table with no controls. It makes no sound, and leaves the focus and the keys to the page around it.

import { fetchChances } from "../../../app/api.js";
import { chosenPace, clock, platform } from "../../../app/browser.js";
import { h, patch } from "../../../app/dom.js";
import { notesFor } from "../../../app/storage.js";
import { scoresAtDeal } from "../../../model/state.js";
import { Connection } from "../../../session/connection.js";
import { Session } from "../../../session/session.js";
import { Narrator } from "../../../table/narrator.js";
import { TableView } from "../../../table/view.js";
import { attach, Timer } from "../clocks.js";
import { barOf, slotsOf } from "./panels.js";

/** @typedef {Pick<import("../types.js").Options, "table" | "isTv" | "follow" | "ended">} Options */

const ignore = () => {};

export class EmbeddedTable {
  /** @type {import("../types.js").Timekeeper | undefined} */
  #timekeeper;
  /** @type {number[] | undefined} */
  #chances;
  #dealOfChances = 0;
  #bar = h("header.bar");
  #closing = new AbortController();
  #options;
  #view;
  #session;

  /** @param {HTMLElement} root @param {Options} options */
  constructor(root, options) {
    const { table, follow, ended } = options;
    this.#options = options;
    this.#view = new TableView(root, (pace) => this.#draw(pace));
    this.#view.frame.classList.add("embed");
    this.#view.frame.querySelector(".bar")?.replaceWith(this.#bar);
    this.#session = new Session(
      {
        seat: null,
        transport: new Connection(table, undefined, platform),
        clock,
        pace: chosenPace,
        isInView: () => !document.hidden,
        notes: notesFor(table),
      },
      {
        changed: (pace) => this.#changed(pace),
        renamed: () => this.#draw(0),
        rematchStarted: follow,
        ended,
        happened: ignore,
        reacted: ignore,
        hinted: ignore,
        refused: ignore,
        claimRefused: ignore,
        kept: ignore,
        warned: ignore,
      },
    );
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", () => this.#showOrHide(), { signal });
    this.#session.open();
  }

  get state() {
    return this.#session.snapshot().state;
  }

  get isAnyoneAway() {
    return this.#session.snapshot().presence.away.length > 0;
  }

  close() {
    this.#closing.abort();
    this.#session.close();
    this.#view.close();
  }

  /** @param {number} pace */
  #changed(pace) {
    const [{ state }, { table, follow }] = [this, this.#options];
    // A session follows only a rematch that begins while it watches.
    if (state.nextTable) return follow(state.nextTable);
    if (state.rules.clock && !this.#timekeeper) {
      this.#timekeeper = attach(table, this.#session, this.#view, new Narrator());
      return this.#session.keepTime(Timer); // It calls this again.
    }
    if (state.rows.length > this.#dealOfChances && !state.result && !state.rules.variant)
      this.#fetchChances();
    this.#draw(pace);
  }

  async #fetchChances() {
    const { rows, dealer, target } = this.state;
    const deal = rows.length;
    this.#dealOfChances = deal;
    const chances = await fetchChances({ scores: scoresAtDeal(this.state), dealer, target });
    if (deal !== this.#dealOfChances) return;
    this.#chances = chances;
    this.#draw(chosenPace());
  }

  #showOrHide() {
    if (document.hidden) this.#session.skip();
    this.#session.refresh();
  }

  /** @param {number} pace */
  #draw(pace) {
    if (this.#closing.signal.aborted) return;
    const clocks = this.#timekeeper?.timing().clocks;
    const data = { ...this.#session.snapshot(), ...this.#options, clocks, chances: this.#chances };
    const { state, moment } = data;
    // A low frame has room for one hand of the show.
    this.#view.felt.style.setProperty("--hand", `${Math.max(0, state.shown.length - 1)}`);
    patch(this.#bar, barOf(data));
    this.#view.draw(state, moment, slotsOf(data), pace);
  }
}
