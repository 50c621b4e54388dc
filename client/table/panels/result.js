// How the game ended. It stands under the cards, so that the last of them stay in view.

import { h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { isMatchOn, isSlow, isThreeOrFour, sideOf } from "../../model/state.js";
import { variants } from "../variants.js";
import { rematchWords, who } from "./phrases.js";

/** @import {Child} from "../../app/dom.js" */
/** @import {GameWon} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */

/**
 * The parts of a result that depend on how many sat at the table.
 * @typedef {object} Telling
 * @property {(state: State, result: GameWon) => [title: string, scores: string]} headline
 * @property {(state: State, result: GameWon) => string} how
 * @property {(state: State) => string} whoMissed the shuffle
 * @property {(state: State, seat: number) => import("../../words/types.js").Who} person who sat there first
 * @property {(state: State, standing: "won" | "led", seat: number, tally: string) => string} matchLeader
 * @property {(state: State) => string} awaited for a rematch that I have offered
 * @property {(state: State, result: GameWon) => HTMLElement} [standings]
 * @property {(state: State, result: GameWon) => string} [spokenStandings]
 */

/** @type {Telling} */
const FOR_TWO = {
  headline(state, { seat, scores }) {
    const [won, lost] = [scores[seat], scores[1 - seat]];
    // "Wins 14–15" would read as a mistake.
    return [words.result.wins(who(state, seat)), won > lost ? `${won}–${lost}` : ""];
  },
  how(state, { seat, reason, skunk }) {
    // At a club night, the server also resigns for someone who leaves or is removed.
    if (reason === "resigned" && state.tournament) return words.result.forfeited(who(state, 1 - seat));
    return words.result.left[reason]?.(who(state, 1 - seat)) ?? words.skunks[skunk];
  },
  whoMissed(state) {
    const [{ absent, me, rules, rated, tournament }, { result }] = [state, words];
    // In a live game, the one who did not shuffle may have come, and found the other gone.
    if (!isSlow(rules) && rated === null && !tournament)
      return me === null ? result.wereApart : result.missed(who(state, 1 - me));
    return absent.length === 1 ? result.didNotCome(who(state, absent[0])) : result.nobodyCame;
  },
  person: who,
  matchLeader: (state, standing, seat, tally) => words.match[standing](who(state, seat), tally),
  awaited: (state) => rematchWords(state).offered,
};

/** @param {State} state */
function tellingOf(state) {
  return isThreeOrFour(state) ? variants.FOR_THREE_OR_FOUR : FOR_TWO;
}

/** @param {State} state @param {Child} actions @param {Child} smallPrint */
export function resultPanel(state, actions, smallPrint) {
  const [title, scores, detail] = outcomeOf(state);
  const { result } = state;

  return h(
    "section.result",
    { "data-result": isHappy(state) ? "won" : "" },
    h("h2", { tabindex: -1 }, title, " ", h("span", {}, scores)),
    h("div.actions", {}, actions),
    result && tellingOf(state).standings?.(state, result),
    detail && h("p", {}, unbroken(detail)),
    h("div.small-print", {}, smallPrint),
  );
}

/** A spectator cheers any winner. One who was replaced has lost. @param {State} state */
function isHappy(state) {
  const { result, me, formerSeat } = state;
  const winner = result?.seat ?? winnerByForfeit(state);
  return winner !== undefined && formerSeat === null && sideOf(state, winner).includes(me ?? winner);
}

/** Only at a club night does a table that closes before the deal have a winner. @param {State} state */
function winnerByForfeit({ tournament, absent }) {
  return tournament && absent.length === 1 ? 1 - absent[0] : undefined;
}

/** A line may otherwise end in the middle of "1–0". @param {string} text */
function unbroken(text) {
  return text.split(/(\S+[-–]\S+)/).map((part, at) => (at % 2 ? h("span.unbroken", {}, part) : part));
}

/** @param {State} state @returns {[title: string, scores: string, detail: string]} */
function outcomeOf(state) {
  const [{ result }, telling, winner] = [state, tellingOf(state), winnerByForfeit(state)];
  if (winner !== undefined) {
    const { wins, didNotCome, forfeited } = words.result;
    const why = state.closed === "aborted" ? didNotCome : forfeited;
    return [wins(who(state, winner)), "", why(who(state, 1 - winner))];
  }
  if (!result) {
    const match = state.takesRematch ? matchOf(state) : state.wins.some(Boolean) ? words.match.ended : "";
    return [words.result.closed, "", `${whyClosed(state)} ${match}`.trim()];
  }
  const how = [
    telling.how(state, result),
    neverCounted(state),
    matchOf(state),
    state.isHinted && words.result.hinted,
    ...state.standIns.map((moves, seat) => moves > 0 && words.standIn.total(who(state, seat), moves)),
    ...state.timeOuts.map((moves, seat) => {
      const lostByThem = moves > 2; // The third loses the game, which has been said.
      return moves > 0 && !lostByThem && words.result.byClock(telling.person(state, seat), moves);
    }),
  ];
  return [...telling.headline(state, result), how.filter(Boolean).join(" ")];
}

/** @param {State} state */
function neverCounted({ seats, shown }) {
  const { all, some, dealers, crib } = words.result.neverCounted;
  const hands = seats.length - shown.length;
  if (!shown.length) return all;
  return hands > 1 ? some(hands) : [crib, dealers][hands];
}

/** @param {State} state */
function whyClosed(state) {
  if (state.closed === "aborted") return tellingOf(state).whoMissed(state);
  return state.closed === "expired" ? words.result.expired : words.result.cancelled;
}

/** The outcome as one line. @param {State} state */
export function outcomeText(state) {
  const [title, scores, detail] = outcomeOf(state);
  const standings = state.result && tellingOf(state).spokenStandings?.(state, state.result);
  const headline = `${title} ${scores}`.trim();
  return [headline.endsWith("!") ? headline : `${headline}.`, standings, detail].filter(Boolean).join(" ");
}

/** @param {State} state */
function matchOf(state) {
  const { rules, wins, matchLeftBy } = state;
  if (!rules.best_of) return "";
  if (state.departures.length) return words.match.ended;
  if (matchLeftBy !== null) return words.match.left(who(state, matchLeftBy));
  const leader = wins[0] >= wins[1] ? 0 : 1;
  const tally = `${wins[leader]}–${wins[1 - leader]}`;
  if (isMatchOn(state) && wins[0] === wins[1]) return words.match.level(tally);
  return tellingOf(state).matchLeader(state, isMatchOn(state) ? "led" : "won", leader, tally);
}

/** Only a standard game has a review. @param {State} state */
export function replayLabel({ rules }) {
  return rules.variant ? words.result.replay : words.result.review;
}

/** While my offer of a rematch stands. @param {State} state */
export function offeredText(state) {
  return tellingOf(state).awaited(state);
}
