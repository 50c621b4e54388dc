// How a game of three or four ended.

import { h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { isSlow, sideOf } from "../../model/state.js";
import { pegMark } from "../panels/phrases.js";
import { variants } from "../variants.js";

/** @import {GameWon} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */

const SKUNK_MARGINS = [30, 60]; // A loser who is more than this short is skunked, or double skunked.

/** @type {import("../panels/result.js").Telling} */
export const FOR_THREE_OR_FOUR = {
  headline(state, { seat }) {
    const wins = sideOf(state, seat).length > 1 ? words.sides.pair.wins : words.result.wins;
    return [wins(variants.sideName(state, seat)), ""];
  },
  how(state, result) {
    const { departures, formerSeat, me, rules } = state;
    const sentences = [
      variants.departuresText(state, departures),
      variants.lastDepartureText(state, result),
      formerSeat !== null && words.sides.yourLoss,
      me !== null && departures.length > 0 && !rules.best_of && words.sides.noRematch,
    ];
    return sentences.filter(Boolean).join(" ");
  },
  whoMissed(state) {
    const { absent, rules } = state;
    // In a live game, one who did not shuffle may have come, and found another gone.
    if (!isSlow(rules)) return words.result.wereApart;
    return (absent.length > 1 ? words.sides : words.result).didNotCome(variants.together(state, absent));
  },
  person: (state, seat) => variants.person(state, seat),
  matchLeader: (state, standing, seat, tally) =>
    words.sides.pair[standing](variants.sideName(state, seat), tally),
  awaited(state) {
    const { seats, players, rematchOffers } = state;
    const others = seats.filter((seat) => players[seat] === "human" && !rematchOffers.includes(seat));
    return others.length
      ? words.sides.waitingFor(variants.together(state, others).name)
      : words.rematch.offered;
  },
  standings(state, result) {
    const items = standingsOf(state, result).map(({ side, name, score, mark }) =>
      h(
        "li",
        {},
        pegMark(side),
        h("span.names", {}, name),
        h("strong", {}, score),
        mark && h("em", {}, mark),
      ),
    );
    return h("ol.standings", { "aria-label": words.sides.standings }, items);
  },
  spokenStandings(state, result) {
    const lines = standingsOf(state, result).map(({ name, score, mark }) =>
      words.labelled(name, mark ? `${score}, ${mark}.` : `${score}.`),
    );
    return lines.join(" ");
  },
};

/** The winner, and then the rest by score. The event's `skunk` is only the best loser's, so each is worked out.
 * @param {State} state @param {GameWon} result */
function standingsOf(state, { seat, scores }) {
  const { sides, target } = state;
  const [winner] = sideOf(state, seat);
  const losers = sides.filter((side) => side !== winner).sort((a, b) => scores[b] - scores[a]);
  // A game to 61 has no double skunk, and one that was given up has no skunk at all.
  const margins = scores[winner] < target ? [] : SKUNK_MARGINS.filter((margin) => margin < target - 1);
  return [winner, ...losers].map((side) => ({
    side,
    name: variants.sideName(state, side).name,
    score: scores[side],
    mark: words.sides.skunked[margins.filter((margin) => target - scores[side] > margin).length],
  }));
}
