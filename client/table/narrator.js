// Tells the game to a screen reader.

import { h } from "../app/dom.js";
import { spoken, spokenList, words } from "../app/words.js";
import { held, isShow, myCount } from "../model/state.js";
import { endings } from "./endings.js";
import { scored, who } from "./panels/phrases.js";
import { promptOf } from "./panels/prompt.js";
import { variants } from "./variants.js";

/** @import {GameEvent} from "../model/events.js" */
/** @import {State} from "../model/state.js" */

const LINES_KEPT = 40; // A whole deal may be told at once.

export class Narrator {
  element = h("div.unseen", { role: "log", "aria-live": "polite" });

  /** @type {Record<string, string>} */
  #reported = {};

  /** Says it only if it differs from what was last said on the topic. @param {string} topic @param {string} news */
  report(topic, news) {
    if (news !== this.#reported[topic]) this.say(news);
    this.#reported[topic] = news;
  }

  /** @param {string | false} sentence */
  say(sentence) {
    if (!sentence) return;
    this.element.append(h("p", {}, sentence));
    if (this.element.childElementCount > LINES_KEPT) this.element.firstChild?.remove();
  }
}

/** @param {GameEvent} event @param {State} state with the event applied */
export function sentenceFor(event, state) {
  const { say } = words;
  const special = state.rules.variant && variants.variantSentence(event, state);
  if (special) return special;
  switch (event.type) {
    case "seated":
      return say.sits(who(state, event.seat));
    case "turn":
      return (
        state.me !== null &&
        event.seats.includes(state.me) &&
        event.action !== "shuffle" &&
        promptOf(state, {})
      );
    case "game_started":
      return event.cuts.length > 0 && `${spokenList(event.cuts)}. ${promptOf(state, {})}.`;
    case "dealt":
      return `${words.prompts.deals(who(state, event.dealer))}. ${myCards(state)}`;
    case "starter_cut":
      return say.starter(spoken(event.card));
    case "card_played":
      return `${say.lays(who(state, event.seat), spoken(event.card))} ${say.count(event.count)}`;
    case "go":
      return words.saysGo(who(state, event.seat));
    case "count_reset":
      return say.count(0);
    case "pegs_moved": {
      const call =
        event.source === "muggins"
          ? endings.mugginsCall(state, state.shown.length - 1)
          : `${scored(event.items)}.`;
      return `${call} ${words.labelled(who(state, event.seat).name, event.to)}.`;
    }
  }
  return endings.endingSentence?.(event, state) ?? false; // An event that needs it waits until it is loaded.
}

/** All that a sighted player has in view. @param {State} state */
export function describeTable(state, openHands = "") {
  const { say } = words;
  const pile = state.laid.slice(state.spent);
  const { variant } = state.rules;
  const scores = state.seats.map((seat) => words.labelled(who(state, seat).name, state.scores[seat]));
  const sentences = [
    variant ? variants.describeSeats(state) : `${scores.join(", ")}.`,
    state.rows.length > 0 && `${words.cribOf(who(state, state.dealer))}.`,
    state.starter && say.starter(spoken(state.starter)),
    pile.length > 0 &&
      !isShow(state) &&
      `${say.pile(variant ? variants.describePile(state, pile) : spokenCards(pile))} ${say.count(state.count)}`,
    isShow(state) && endings.describeShow(state),
    myCards(state),
    openHands,
    state.result ? endings.outcomeText(state) : promptOf(state, {}),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {State} state */
function myCards(state) {
  const cards = isShow(state) || state.me === null ? myCount(state).slice(0, -1) : held(state, state.me);
  return cards.length ? words.say.holding(spokenCards(cards)) : "";
}

/** @param {import("../model/state.js").TableCard[]} cards */
function spokenCards(cards) {
  return spokenList(cards.map(({ face }) => face));
}
