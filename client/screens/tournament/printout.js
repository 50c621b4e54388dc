// A club night on paper: the standings, the best hands and everyone's scorecard.

import { h } from "../../app/dom.js";
import { entrantName } from "../../app/night-words.js";
import { printed, printedList, words } from "../../app/words.js";
import { progress } from "./games.js";
import { verdict } from "./podium.js";
import { forfeitsNote, scorecard, standingInBrief } from "./scorecard.js";
import { standingsNotes, standingsTable, standingsTitle } from "./standings.js";

/** @import {Night} from "../../model/night.js" */

/** @param {Night} night */
export function printout(night) {
  const cards = night.standings.map(({ entrant }) =>
    h(
      "section",
      {},
      h("h3", {}, entrantName(night, entrant)),
      h("p.aside", {}, standingInBrief(night, entrant)),
      scorecard(night, entrant, { hasLinks: false }),
    ),
  );
  return h(
    "div.printout",
    { "data-key": "printout" },
    night.status === "finished" ? h("p.verdict", {}, verdict(night)) : progress(night),
    h("h2", {}, standingsTitle(night)),
    standingsTable(night, night.standings),
    standingsNotes(night),
    night.best_hands.length > 0 && bestHands(night),
    h("h2", {}, words.scorecard.all),
    forfeitsNote(night.pairings),
    h("div.scorecards", {}, cards),
  );
}

/** @param {Night} night */
function bestHands(night) {
  const rows = night.best_hands.map(({ entrant, round, points, cards }) => {
    const hand = `${printedList(cards.slice(0, -1))} + ${printed(cards[cards.length - 1])}`;
    return h(
      "tr",
      {},
      h("td", {}, words.prizes.handPoints(points)),
      h("td", {}, hand),
      h("td.name", {}, entrantName(night, entrant)),
      h("td", {}, words.night.round(round)),
    );
  });
  return h("section.hands", {}, h("h2", {}, words.prizes.bestHands), h("table", {}, h("tbody", {}, rows)));
}
