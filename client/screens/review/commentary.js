// The guide to a variant's replay. It says what each move was and who left, and judges nothing.

import { h } from "../../app/dom.js";
import { radios } from "../../app/widgets.js";
import { rulesInBrief, words } from "../../app/words.js";
import { apply, isThreeOrFour, nearSeat, newState } from "../../model/state.js";
import { pegMark, who } from "../../table/panels/phrases.js";
import { variants } from "../../table/variants.js";

/** @import {GameEvent} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */
/** @import {Guide, Setting} from "./types.js" */

/** @implements {Guide} */
export class Commentary {
  #events;
  /** The table as it ended. */
  #end;

  /** @param {Setting} setting */
  constructor({ events, mySeat, side, lookFrom }) {
    this.#events = events;
    this.#end = newState(mySeat);
    for (const event of events) apply(this.#end, event);
    side.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) lookFrom(Number(target.value));
    });
  }

  get title() {
    return words.review.plain.title;
  }

  /** @type {Guide["remarkAt"]} */
  remarkAt(state, name, byClock) {
    // The whole outcome would not fit under the cards, so the rest of it is in the panels.
    if (state.result && isThreeOrFour(state))
      return { text: variants.FOR_THREE_OR_FOUR.headline(state, state.result)[0] };
    const [last, next] = [this.#events[state.seq - 1], this.#events[state.seq]];
    const move = moveOf(next, state, name);
    const sentences = [
      last.type === "replaced" && variants.departureText(state, last),
      byClock ?? move?.text ?? miscount(state, last),
    ];
    const text = sentences.filter(Boolean).join(" ");
    return text ? { text, lifted: move?.lifted } : undefined;
  }

  /** @type {Guide["panels"]} */
  panels(state) {
    const { lookFrom, noReview } = words.review.plain;
    const seats = state.seats.map((seat) => [
      `${seat}`,
      [pegMark(seat), h("bdi", {}, variants.person(this.#end, seat).name)],
    ]);
    return [
      h("h2", {}, rulesInBrief(state.rules), h("small", {}, noReview)),
      h("div.viewpoints", {}, radios(lookFrom, seats, `${nearSeat(state)}`, { name: "viewpoint" })),
      this.#departures(),
      state.result && isThreeOrFour(state) && variants.FOR_THREE_OR_FOUR.standings?.(state, state.result),
    ];
  }

  /** Each leads to its moment. */
  #departures() {
    const items = this.#events.flatMap((event) => {
      const text = leaving(this.#end, event);
      if (!text) return [];
      const deal = this.#events.slice(0, event.seq).filter(({ type }) => type === "dealt").length;
      const label = [h("span", {}, text), h("small", {}, `${words.scores.deal} ${deal}`)];
      const jump = { type: "button", "data-action": "jump", value: event.seq + 1 };
      return h("li", {}, h("button.button", jump, label));
    });
    return items.length > 0 && h("ul.departures", {}, items);
  }
}

/** @param {GameEvent | undefined} event @param {State} state
 * @param {(cards: string[]) => string} name */
function moveOf(event, state, name) {
  if (event?.type !== "discarded" && event?.type !== "card_played") return undefined;
  const [verb, lifted] =
    event.type === "discarded" ? [words.review.throws, event.cards ?? []] : [words.review.lays, [event.card]];
  return { text: verb(who(state, event.seat), name(lifted)), lifted };
}

/** @param {State} end @param {GameEvent} event */
function leaving(end, event) {
  if (event.type === "replaced") return variants.departureText(end, event);
  return event.type === "game_won" && isThreeOrFour(end) && variants.lastDepartureText(end, event);
}

/** @param {State} state @param {GameEvent} event the newest */
function miscount(state, event) {
  const counted = state.counts[state.shown.length - 1];
  if (event.type !== "hand_shown" || !(counted < event.points)) return "";
  return words.review.counts(who(state, event.seat), counted, event.points);
}
