// A club night's standings, with the coach's figures.

import { h } from "../../app/dom.js";
import { entrantName, signed } from "../../app/night-words.js";
import { words } from "../../app/words.js";
import { reasonOut } from "../../model/night.js";
import { coachFigures, coachNotes, hasCoachFigures } from "./coach-figures.js";

/** @import {Night, Standing} from "../../model/night.js" */
/** @typedef {{me?: number | null, opensScorecards?: boolean}} Options */

const IN_ONE_TABLE = 10; // on a wide screen
const UNFOLDED = 24;

/** @param {import("./types.js").Facts} facts @param {import("./folds.js").Folds} folds */
export function standingsPanel({ night, you }, folds) {
  const { standings } = night;
  const isSplit = folds.isWide && standings.length > IN_ONE_TABLE;
  const shown = standings.filter(
    ({ entrant }, index) => index < UNFOLDED || entrant === you.entrant || folds.isOpen("standings"),
  );
  const tables = halves(shown, isSplit).map((rows) =>
    standingsTable(night, rows, { me: you.entrant, opensScorecards: true }),
  );
  return h(
    "section.panel.night-standings",
    { "data-key": "standings", class: isSplit && "split" },
    h("header", {}, h("h2", {}, standingsTitle(night)), h("p.aside", {}, words.standings.choose)),
    h("div.halves", {}, tables),
    standings.length > UNFOLDED && folds.button("standings", words.hall.showAll(standings.length)),
    folds.button("notes", words.standings.explain),
    folds.isOpen("notes") && standingsNotes(night),
  );
}

/** @template T @param {T[]} rows @param {boolean} isSplit */
export function halves(rows, isSplit) {
  const middle = Math.ceil(rows.length / 2);
  return isSplit ? [rows.slice(0, middle), rows.slice(middle)] : [rows];
}

/** @param {Night} night */
export function standingsTitle({ status }) {
  return status === "finished" ? words.standings.final : words.night.standings;
}

/** @param {Night} night @param {Standing[]} rows @param {Options} [options] */
export function standingsTable(night, rows, options = {}) {
  const { rank, name, columns, luck, accuracy } = words.standings;
  const hasCoach = hasCoachFigures(night);
  const coachHeadings = [
    ...[luck, accuracy].map((text) => h("span", { "aria-hidden": "true" }, text)),
    h("span.unseen", {}, [luck, accuracy].join(", ")),
  ];
  const head = h(
    "tr",
    {},
    [[rank, "#"], [name, name], ...Object.values(columns)].map(columnHeading),
    hasCoach && h("th.coached", { scope: "col" }, coachHeadings),
  );
  const body = rows.map((standing) => row(night, standing, hasCoach, options));
  const table = h(
    "table",
    { class: hasCoach && "with-coach", "aria-label": standingsTitle(night) },
    h("thead", {}, head),
    h("tbody", {}, body),
  );
  return h("div.ladder", {}, table);
}

/** The short form is shown, and the full one is spoken. @param {string[]} forms */
export function columnHeading([full, short]) {
  return h("th", { scope: "col" }, h("span", { "aria-hidden": "true" }, short), h("span.unseen", {}, full));
}

/** @param {Night} night @param {Standing} standing @param {boolean} hasCoach @param {Options} options */
function row(night, standing, hasCoach, { me, opensScorecards }) {
  const { entrant, rank, played, game_points, wins, spread, coach } = standing;
  const reason = reasonOut(night, entrant);
  const isShared = night.standings.some((each) => each.rank === rank && each !== standing);
  const name = [
    h("span.name", {}, entrantName(night, entrant)),
    entrant === me && [" ", h("small.me", {}, words.you)],
    reason && [" ", h("small.out", {}, words.standings.reasons[reason])],
  ];
  const opener = { type: "button", "data-action": "scorecard", value: entrant, "aria-haspopup": "dialog" };
  return h(
    "tr",
    { "data-key": entrant, "aria-current": entrant === me && "true", class: Boolean(reason) && "withdrawn" },
    h(
      "td",
      {},
      h(
        "span.rank",
        { "data-medal": wins > 0 && !reason && rank },
        rank,
        isShared && [
          h("span", { "aria-hidden": "true" }, "="),
          h("span.unseen", {}, ` ${words.standings.shared}`),
        ],
      ),
    ),
    h(
      "th",
      { scope: "row" },
      opensScorecards ? h("button.entrant", opener, name) : h("span.entrant", {}, name),
    ),
    h("td", {}, played),
    h("td.game-points", {}, game_points),
    h("td", {}, wins),
    h("td", {}, signed(spread)),
    hasCoach && h("td.coached", {}, coach && coachFigures(coach)),
  );
}

/** What the columns mean. @param {Night} night */
export function standingsNotes(night) {
  const { scoring, withdrawn } = words.standings;
  const hasWithdrawn = night.entrants.some((each) => each.withdrawn);
  return h("div.aside.legend", {}, h("p", {}, scoring, hasWithdrawn && ` ${withdrawn}`), coachNotes(night));
}
