// The coach's part in the replay of a standard game: it fetches the review, and gives its verdicts.

import { button, onAction } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { fetchReview, progressBar } from "../../coach/review.js";
import { analysis } from "./analysis.js";
import { luckPanel } from "./luck.js";
import { verdictOn } from "./verdicts.js";

/** @import {State} from "../../model/state.js" */
/** @import {Guide, Setting} from "./types.js" */

/** @implements {Guide} */
export class Coaching {
  /** @type {import("../../coach/review.js").Review | null} */
  #review = null;
  /** @type {import("../../coach/review.js").Progress | null} null if the review has failed */
  #progress = { done: 0, total: 0 };
  /** @type {import("./luck.js").Span} */
  #span = "game";
  #showsAll = false;
  #setting;

  /** @param {Setting} setting */
  constructor(setting) {
    this.#setting = setting;
    onAction(setting.side, {
      retry: () => this.#fetchReview(),
      "all-options": () => {
        this.#showsAll = !this.#showsAll;
        setting.changed();
      },
    });
    setting.side.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.#span = target.value === "deal" ? "deal" : "game";
      setting.changed();
    });
    this.#fetchReview();
  }

  get title() {
    return words.review.title;
  }

  /** @type {Guide["remarkAt"]} */
  remarkAt(state, name, byClock) {
    const move = this.#moveAt(state);
    if (!move) return undefined;
    const decision = "values" in move ? move : undefined;
    return { text: verdictOn(move, state, name, byClock), lifted: decision?.chosen, best: decision?.best };
  }

  /** @type {Guide["panels"]} */
  panels(state, isAtStop) {
    const { events } = this.#setting;
    const result = events[events.length - 1];
    if (this.#review && result.type === "game_won") {
      const moves = analysis(
        this.#review,
        state,
        this.#setting,
        isAtStop ? this.#moveAt(state) : undefined,
        this.#showsAll,
      );
      return [...moves, luckPanel(this.#review, state, result, this.#span)];
    }
    return [this.#progress ? progressBar(this.#progress) : button("retry", words.retry)];
  }

  async #fetchReview() {
    const { table, signal, changed } = this.#setting;
    this.#progress = { done: 0, total: 0 };
    this.#review = await fetchReview(table, signal, (progress) => {
      this.#progress = progress;
      changed();
    });
    this.#progress = null;
    changed();
  }

  /** The decision that comes next, or the miscount that has just been made. @param {State} state */
  #moveAt({ seq }) {
    if (!this.#review) return undefined;
    const { decisions, miscounts } = this.#review;
    return decisions.find((each) => each.seq === seq + 1) ?? miscounts.find((each) => each.seq === seq);
  }
}
