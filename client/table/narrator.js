// Tells the game to a screen reader.

import { h } from "../app/dom.js";
import { spoken, spokenList, words } from "../app/words.js";
import { held, isShow, myCount } from "../model/state.js";
import { endings } from "./endings.js";
import { handName, rematchWords, scored, who } from "./panels/phrases.js";
import { promptOf } from "./panels/prompt.js";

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
    case "hand_laid":
      return `${handName(state, event)}, ${spokenList(event.cards)}. ${say.starter(spoken(state.starter ?? ""))}`;
    case "counted":
      return words.counting.said(who(state, event.seat), event.points);
    case "hand_shown":
      return `${words.labelled(handName(state, event), event.points)} (${spokenList(event.cards)}). ${endings.remarks(state, state.shown.length - 1).join(" ")}`;
    case "pegs_moved": {
      const call =
        event.source === "muggins"
          ? endings.mugginsCall(state, state.shown.length - 1)
          : `${scored(event.items)}.`;
      return `${call} ${words.labelled(who(state, event.seat).name, event.to)}.`;
    }
    case "rematch_offered":
      return event.seat !== state.me && rematchWords(state).wanted(who(state, event.seat));
    case "withdrew":
      return (state.matchLeftBy === event.seat ? words.match.left : words.rematch.withdrawn)(
        who(state, event.seat),
      );
    case "game_won":
    case "table_closed":
      return endings.outcomeText(state);
  }
  return false;
}

/** All that a sighted player has in view. @param {State} state */
export function describeTable(state) {
  const { say } = words;
  const pile = state.laid.slice(state.spent).map(({ face }) => face);
  const sentences = [
    `${state.seats.map((seat) => words.labelled(who(state, seat).name, state.scores[seat])).join(", ")}.`,
    state.rows.length > 0 && `${words.cribOf(who(state, state.dealer))}.`,
    state.starter && say.starter(spoken(state.starter)),
    pile.length > 0 && !isShow(state) && `${say.pile(spokenList(pile))} ${say.count(state.count)}`,
    ...state.shown.flatMap((shown, row) => [
      `${words.labelled(handName(state, shown), shown.points)}.`,
      ...endings.remarks(state, row),
    ]),
    myCards(state),
    ...state.seats.filter((seat) => seat !== state.me).map((seat) => openCards(state, seat)),
    state.result ? endings.outcomeText(state) : promptOf(state, {}),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {State} state */
function myCards(state) {
  const cards = state.me === null ? [] : [...held(state, state.me), ...myCount(state).slice(0, 4)];
  return cards.length ? words.say.holding(spokenList(cards.map(({ face }) => face))) : "";
}

/** Another seat's cards, which are face up only in a replay. @param {State} state @param {number} seat */
function openCards(state, seat) {
  const cards = spokenList(held(state, seat).map(({ face }) => face));
  return cards && `${words.labelled(words.handOf(who(state, seat)), cards)}.`;
}
