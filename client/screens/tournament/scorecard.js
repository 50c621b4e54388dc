// One entrant's scorecard, as clubs keep it.

import { h } from "../../app/dom.js";
import { entrantName, signed } from "../../app/night-words.js";
import { words } from "../../app/words.js";
import { reasonOut, standingOf } from "../../model/night.js";
import { reviewAddress, scorecardOf } from "../../model/scorecard.js";
import { columnHeading } from "./standings.js";

/** @import {Night} from "../../model/night.js" */
/** @import {Line} from "../../model/scorecard.js" */

/** @param {Night} night @param {number} entrant @param {{me?: number | null, hasLinks?: boolean}} [options] */
export function scorecard(night, entrant, { me, hasLinks = true } = {}) {
  const { game, opponent, plus, minus, total, of } = words.scorecard;
  const { lines, ...totals } = scorecardOf(night, entrant);
  const headings = [
    [game, "#"],
    [opponent, opponent],
    words.standings.columns.points,
    [plus, "+"],
    [minus, "−"],
  ].map(columnHeading);
  const rows = lines.map((line) => {
    const { pairing, points, spread = 0 } = line;
    const way = hasLinks && wayTo(line, entrant === me || (line.opponent !== null && line.opponent === me));
    const about = [
      h("span.name", {}, entrantName(night, line.opponent)),
      " ",
      h("small", {}, h("span", {}, outcomeText(line)), way && [" ", h("span.way-in", {}, way.label)]),
    ];
    return h(
      "tr",
      { "data-outcome": line.outcome },
      h("td", {}, pairing.round),
      h(
        "th",
        { scope: "row" },
        way ? h("a.opponent", { href: way.href }, about) : h("span.opponent", {}, about),
      ),
      h("td.game-points", {}, points),
      h("td", {}, spread > 0 && spread),
      h("td", {}, spread < 0 && -spread),
    );
  });
  const footer = (/** @type {string} */ label, /** @type {HTMLElement[]} */ ...cells) =>
    h("tr", {}, h("th", { scope: "row", colspan: 2 }, label), cells);
  return h(
    "table.scorecard",
    { "aria-label": of(entrantName(night, entrant)) },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
    h(
      "tfoot",
      {},
      footer(
        total,
        h("td.game-points", {}, totals.points),
        h("td", {}, totals.plus),
        h("td", {}, totals.minus),
      ),
      footer(words.night.spread, h("td"), h("td", { colspan: 2 }, signed(totals.plus - totals.minus))),
    ),
  );
}

/** "2nd · Wins: 5", and why they are out if they are. @param {Night} night @param {number} entrant */
export function standingInBrief(night, entrant) {
  const standing = standingOf(night, entrant);
  const reason = reasonOut(night, entrant);
  const { columns, reasons } = words.standings;
  const parts = standing?.played
    ? [words.night.place(standing.rank), words.labelled(columns.wins[0], standing.wins)]
    : [];
  return [...parts, ...(reason ? [reasons[reason]] : [])].join(" · ");
}

/** @param {import("../../model/night.js").Pairing[]} pairings */
export function forfeitsNote(pairings) {
  const hasForfeit = pairings.some(({ ending }) => ending && ending !== "played");
  return hasForfeit && h("p.aside", {}, words.scorecard.forfeits);
}

/** @param {Line} line */
function outcomeText({ outcome, scores = [], pairing }) {
  const { outcomes, endings, ofOpponent, played } = words.scorecard;
  const { ending = "played" } = pairing;
  if (outcome === "played") return played(scores[0], scores[1]);
  if (ending === "played") return outcomes[outcome];
  return `${outcomes[outcome]} (${outcome === "won" ? ofOpponent(endings[ending]) : endings[ending]})`;
}

/** @param {Line} line @param {boolean} isMine */
function wayTo({ pairing, outcome }, isMine) {
  const review = reviewAddress(pairing);
  if (outcome !== "inPlay") return review && { href: review, label: words.nightGames.review };
  return isMine
    ? { href: `/t/${pairing.table}`, label: words.nightGames.play }
    : { href: `/watch/${pairing.table}`, label: words.night.watch };
}
