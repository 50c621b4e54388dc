// Counting one's own hand. The page adds up whatever the player names, right or wrong: to check would be to tell.

import { button, h, onAction } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { byRank, isSameItem, pointsIn } from "../../model/cards.js";
import { inkedCards, itemName, scored } from "../../table/panels/phrases.js";
import { promptOf } from "../../table/panels/prompt.js";

/** @import {Item} from "../../model/events.js" */

const BEST_HAND = 29;
/** @type {Record<string, {sizes: number[], points?: number}>} Without `points`, it is one for each card. */
const KINDS = {
  fifteen: { sizes: [2, 3, 4, 5], points: 2 },
  pair: { sizes: [2, 3, 4], points: 2 },
  run: { sizes: [3, 4, 5] },
  flush: { sizes: [4, 5] },
  nobs: { sizes: [1] },
};

export class Counting {
  /** @type {Item[][]} by row of the show */
  #picks = [];
  #deal = 0;
  #session;
  #main;

  /** @param {HTMLElement} main @param {import("./live-table.js").Session} session */
  constructor(main, session) {
    this.#main = main;
    this.#session = session;
    onAction(main, {
      name: (kind) => this.#name(kind),
      unname: (index) => this.#setPicks(this.#current().toSpliced(Number(index), 1)),
      step: (by) => this.#setTotal(Number(this.#field().value) + Number(by)),
    });
    // The browser has by now checked that the field holds a whole number in range.
    main.addEventListener("submit", () => {
      if (session.choice.action === "count")
        session.answer({ type: "count", points: Number(this.#field().value) });
    });
  }

  /** @param {import("../../model/state.js").State} state */
  picksIn(state) {
    if (this.#deal !== state.rows.length) [this.#deal, this.#picks] = [state.rows.length, []];
    return this.#picks;
  }

  panel() {
    const { state, choice } = this.#session;
    const kinds = Object.entries(KINDS).map(([value, { sizes }]) =>
      button("name", words.kinds[value], {
        value,
        disabled: !choice.action || !sizes.includes(choice.lifted.length),
      }),
    );
    const named = this.#current().map((pick, value) => {
      const label = [
        itemName(pick),
        inkedCards(pick.cards),
        h("span.unseen", {}, words.counting.remove),
        h("b", { "aria-hidden": "true" }, "×"),
      ];
      return button("unname", label, { value, disabled: !choice.action });
    });
    return h(
      "section.counting",
      {},
      h("h2", {}, promptOf(state, {})),
      h("div.slot"),
      h("div.kinds", {}, kinds),
      h("div.named", {}, named.length ? named : h("p", {}, words.counting.how)),
    );
  }

  footer() {
    const field = {
      type: "number",
      name: "points",
      min: 0,
      max: BEST_HAND,
      required: true,
      inputmode: "numeric",
    };
    return h(
      "form.prompt.total",
      { method: "dialog", "data-key": this.#session.choice.turn?.seq },
      button("step", "−", { value: -1, "aria-label": words.counting.fewer }),
      h("input", { ...field, placeholder: "?", "aria-label": words.counting.total }),
      button("step", "+", { value: 1, "aria-label": words.counting.more }),
      button("count", words.counting.send, { type: "submit", class: "primary" }),
    );
  }

  #current() {
    const { state } = this.#session;
    return this.picksIn(state)[state.shown.length] ?? [];
  }

  /** Three or four of a kind are taken as the pairs that they hold. @param {string} kind */
  #name(kind) {
    const { choice } = this.#session;
    const cards = choice.lifted.toSorted(byRank);
    const sets =
      kind === "pair" ? cards.flatMap((one, at) => cards.slice(at + 1).map((two) => [one, two])) : [cards];
    const picks = sets.map((set) => ({ kind, cards: set, points: KINDS[kind].points ?? set.length }));
    choice.lifted = [];
    this.#setPicks([
      ...this.#current().filter((old) => !picks.some((pick) => isSameItem(pick, old))),
      ...picks,
    ]);
  }

  /** @param {Item[]} picks */
  #setPicks(picks) {
    this.#picks[this.#session.state.shown.length] = picks;
    this.#setTotal(pointsIn(picks));
    this.#session.narrator.say(
      `${scored(picks.slice(-1))}. ${words.labelled(words.counting.total, pointsIn(picks))}`,
    );
    this.#session.render();
  }

  /** @param {number} points */
  #setTotal(points) {
    this.#field().value = String(Math.max(0, Math.min(BEST_HAND, Math.round(points))));
  }

  #field() {
    return /** @type {HTMLInputElement} */ (this.#main.querySelector("[name=points]"));
  }
}
