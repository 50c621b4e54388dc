// My finished games, each with who played it and how it ended.

import { button, h } from "../../app/dom.js";
import { handleMark } from "../../app/handles.js";
import { dateOf, nameOf, rulesInBrief, words } from "../../app/words.js";
import { figure } from "../../coach/figures.js";
import { opponentsOf, partnerOf } from "../../model/seating.js";

/**
 * @typedef {import("../../app/api.js").Listing & {
 *   seat: number, at: number, won: boolean, skunk: number, hinted: boolean, stand_ins?: number,
 *   played_out: boolean, reason?: string, time_outs?: number, points_lost?: number | null,
 *   rated?: boolean, replaced?: boolean
 * }} Game
 */

/** @param {{games: Game[], total: number}} history */
export function gameList({ games, total }) {
  const actions = h(
    "div.pair",
    {},
    games.length < total && button("older", words.history.older),
    button("download", words.history.download),
  );
  const rows = games.map(row);
  return h("section.list.games", {}, h("h2", {}, words.history.games(total)), h("ul", {}, rows), actions);
}

/** @param {Game} game */
function row(game) {
  const { seat, scores, won, points_lost: loss } = game;
  const about = h(
    "div",
    {},
    against(game),
    h("small", {}, notesOn(game).filter(Boolean).join("\u00a0· ")),
    typeof loss === "number" && h("small", {}, words.history.lostInADeal(figure(loss))),
  );
  const others = game.rules.variant === "partners" ? opponentsIn(game).slice(0, 1) : opponentsIn(game);
  const tally = h("b", {}, [seat, ...others].map((each) => scores[each]).join("–"));
  const outcome = h(won ? "span" : "em", {}, won ? words.history.won : words.history.lost);
  const link = { href: `/review/${game.table}?seat=${seat}`, "data-crowded": game.players.length > 2 };
  return h("li", {}, h("a", link, about, tally, outcome));
}

/** @param {Game} game */
function notesOn(game) {
  const { history } = words;
  return [
    dateOf(game.at),
    history.endings[game.reason ?? ""]?.[Number(game.won)],
    words.skunks[game.skunk],
    game.rated === undefined ? rulesInBrief(game.rules) : history[game.rated ? "rated" : "unrated"],
    game.hinted && history.hinted,
    game.stand_ins && history.standIns(game.stand_ins).replaceAll(" ", "\u00a0"),
    game.time_outs && history.timeOuts(game.time_outs),
  ];
}

/** The seats that played against mine, the lowest first. @param {Game} game */
function opponentsIn(game) {
  return opponentsOf(game, game.seat).toSorted();
}

/** @param {Game} game */
function against(game) {
  const opponents = opponentsIn(game);
  // At a table from the pool, a name is a handle.
  const handle = game.rated !== undefined && game.names[opponents[0]];
  if (handle) {
    const [before, after] = words.history.against("\n").split("\n");
    return h("p", {}, before, handleMark(handle), after);
  }
  const list = new Intl.ListFormat(document.documentElement.lang);
  const names = list.format(opponents.map((seat) => firstAt(game, seat)));
  const partner = partnerOf(game, game.seat);
  if (partner === null) return h("bdi", {}, words.history.against(names));
  return h("bdi", {}, words.history.withAndAgainst(firstAt(game, partner), names));
}

/** Whoever began the game in that seat. A computer's own seat is named after its level, so any other name
 * there is that of a person whom it replaced. @param {Game} game @param {number} seat */
function firstAt({ players, names }, seat) {
  const first = players.map((player, each) =>
    names[each] === player || names[each] === null ? player : "human",
  );
  return nameOf({ players: first, names }, seat);
}
